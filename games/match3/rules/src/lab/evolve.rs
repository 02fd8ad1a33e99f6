//! Changing a level's layout, one small step at a time, until it is in its band.

use super::mutation::mutate;
use super::{Mutation, WinRange};
use crate::Level;
use crate::rng::{Rng, Stream};

/// The usual number of games for each layout tried.
pub const EVOLVE_GAMES: u64 = 300;

const MAX_STEPS: usize = 40;
const TRIES_PER_STEP: usize = 24;

/// One change that was measured.
#[derive(Clone, Debug, PartialEq)]
pub struct EvolveStep {
    pub mutation: Mutation,
    pub win_rate: f64,
    /// A change is kept unless it leads away from the band.
    pub kept: bool,
}

/// What [`evolve`] made.
#[derive(Clone, Debug, PartialEq)]
pub struct Evolution {
    /// The closest that the level came to the band.
    pub level: Level,
    pub win_rate_before: f64,
    pub win_rate: f64,
    pub in_band: bool,
    pub steps: Vec<EvolveStep>,
}

/// Mutates a level's layout, goals and colours, never its moves, until its win rate is in `range`.
///
/// `measure` is as for [`tune`](super::tune), and is asked at most 41 times. `seed` picks the mutations.
pub async fn evolve<E>(
    level: &Level,
    range: WinRange,
    seed: u64,
    mut measure: impl AsyncFnMut(&Level) -> Result<f64, E>,
) -> Result<Evolution, E> {
    let mut rng = Rng::new(seed, Stream::Evolver);
    let win_rate_before = measure(level).await?;
    let (mut level, mut win_rate) = (level.clone(), win_rate_before);
    let mut steps = Vec::new();
    while steps.len() < MAX_STEPS && !range.contains(win_rate) {
        let harder = range.place(win_rate).is_gt();
        let Some((mutation, candidate)) = (0..TRIES_PER_STEP).find_map(|_| mutate(&level, harder, &mut rng))
        else {
            break;
        };
        let rate = measure(&candidate).await?;
        let kept = range.distance(rate) <= range.distance(win_rate);
        steps.push(EvolveStep { mutation, win_rate: rate, kept });
        if kept {
            (level, win_rate) = (candidate, rate);
        }
    }
    Ok(Evolution { level, win_rate_before, win_rate, in_band: range.contains(win_rate), steps })
}
