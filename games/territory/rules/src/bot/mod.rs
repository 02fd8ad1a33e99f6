//! Computer players. The same position, level and seed give the same move on every platform.

mod evaluation;
mod search;

use fastrand::Rng;

use crate::{Cell, Position};
use evaluation::TILE;
use search::Search;

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// Builds and completes lines, but often misjudges them and overlooks threats.
    Easy,
    /// Weighs both sides' threats after its own move, a little carelessly.
    Medium,
    /// Looks several turns ahead.
    Hard,
}

/// The positions that the hard bot may evaluate for one move.
const HARD_BUDGET: u32 = 12_000;

/// The bot's move, or `None` when the game is over.
pub fn choose(position: &Position, level: Level, seed: u64) -> Option<Cell> {
    // Mixing in the turn keeps play varied for a caller who uses one seed for a whole game.
    let mut rng = Rng::with_seed(seed ^ u64::from(position.move_number()) << 56);
    let (noise, budget) = match level {
        Level::Easy => (14 * TILE, 0),
        Level::Medium => (3 * TILE / 2, 0),
        Level::Hard => (TILE / 4, HARD_BUDGET),
    };
    Search::new(budget).best_move(position, || rng.i32(0..=noise))
}
