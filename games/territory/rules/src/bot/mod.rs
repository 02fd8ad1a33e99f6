//! Computer players. The same position, level and seed give the same move on every platform.

mod evaluation;
mod search;

use fastrand::Rng;

use crate::{Cell, Position};
use evaluation::{TILE, expected_lead};
use search::Search;

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// Builds and completes lines now and then, and more often plays without looking.
    Easy,
    /// Weighs both sides' threats after its own move, a little carelessly.
    Medium,
    /// Looks several turns ahead.
    Hard,
}

/// The positions that the hard bot may evaluate for one move.
const HARD_BUDGET: u32 = 12_000;

/// How often the easy bot plays just anywhere, so that a beginner can beat it.
const EASY_LAPSES_PERCENT: u8 = 88;

/// The bot's move, or `None` when the game is over.
pub fn choose(position: &Position, level: Level, seed: u64) -> Option<Cell> {
    // Mixing in the turn keeps play varied for a caller who uses one seed for a whole game.
    let mut rng = Rng::with_seed(seed ^ u64::from(position.move_number()) << 56);
    if level == Level::Easy && rng.u8(..100) < EASY_LAPSES_PERCENT {
        let count = position.legal_cells().count() as u8;
        return position.legal_cells().nth(rng.u8(..count.max(1)).into());
    }
    let (noise, budget) = match level {
        Level::Easy => (14 * TILE, 0),
        Level::Medium => (3 * TILE / 2, 0),
        Level::Hard => (TILE / 4, HARD_BUDGET),
    };
    Search::new(budget).best_move(position, || rng.i32(0..=noise))
}

/// A move that would have done better than the one played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Improvement {
    pub cell: Cell,
    /// How much larger the mover's lead is expected to be, from 1.
    pub tiles: u8,
}

/// Both moves are followed this many turns further.
const REVIEW_DEPTH: u8 = 3;

/// What the hard bot would play in place of `played`. `None` if that is no better, or `played` is not legal.
pub fn improve(position: &Position, played: Cell) -> Option<Improvement> {
    position.preview(played).ok()?;
    let cell = Search::new(HARD_BUDGET).best_move(position, || 0).filter(|&best| best != played)?;
    let [best, own] =
        [cell, played].map(|cell| expected_lead(Search::value_at_depth(position, cell, REVIEW_DEPTH)));
    let tiles = (best - own).round() as u8;
    (tiles > 0).then_some(Improvement { cell, tiles })
}
