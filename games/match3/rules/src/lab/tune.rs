//! Finding the move budget that puts a level in its band.

use super::WinRange;
use crate::Level;

/// The usual number of games for each budget tried.
pub const TUNE_GAMES: u64 = 400;

const FEWEST_MOVES: u32 = 1;
const MOST_MOVES: u32 = 60;

/// Why no move budget fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum TuneFailure {
    #[error("the level is too hard even with {MOST_MOVES} moves")]
    TooHard,
    #[error("the level is too easy even with a single move")]
    TooEasy,
    #[error("one more move takes the win rate from under the band to over it")]
    BandSkipped,
}

/// What [`tune`] found.
#[derive(Clone, Debug, PartialEq)]
pub struct Tuning {
    /// The budget that fits.
    pub moves: Result<u32, TuneFailure>,
    /// Each budget tried, in order, with its win rate.
    pub measured: Vec<(u32, f64)>,
}

/// Looks for a move budget whose win rate is in `range`, keeping the level's own if it is.
///
/// `measure` gives the greedy bot's win rate on a level, always over the same seeds. It is asked once for
/// each budget, and an error from it ends the search.
pub async fn tune<E>(
    level: &Level,
    range: WinRange,
    mut measure: impl AsyncFnMut(&Level) -> Result<f64, E>,
) -> Result<Tuning, E> {
    let mut measured: Vec<(u32, f64)> = Vec::new();
    let mut place = async |moves: u32| {
        if let Some(&(_, rate)) = measured.iter().find(|&&(known, _)| known == moves) {
            return Ok(range.place(rate));
        }
        let rate = measure(&level.with_moves(moves)).await?;
        measured.push((moves, rate));
        Ok(range.place(rate))
    };

    let moves = if place(level.moves()).await?.is_eq() {
        Ok(level.moves())
    } else if place(MOST_MOVES).await?.is_lt() {
        Err(TuneFailure::TooHard)
    } else if place(FEWEST_MOVES).await?.is_gt() {
        Err(TuneFailure::TooEasy)
    } else {
        let (mut low, mut high) = (FEWEST_MOVES, MOST_MOVES);
        while low < high {
            let middle = (low + high) / 2;
            if place(middle).await?.is_lt() {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        // An extra move can lower the win rate a little, so bisection may have passed a budget that fits.
        let mut smallest = None;
        for moves in low.saturating_sub(2).max(FEWEST_MOVES)..=(low + 2).min(MOST_MOVES) {
            if place(moves).await?.is_eq() {
                smallest.get_or_insert(moves);
            }
        }
        smallest.ok_or(TuneFailure::BandSkipped)
    };
    Ok(Tuning { moves, measured })
}
