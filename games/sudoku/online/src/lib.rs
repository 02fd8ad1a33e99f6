//! Sudoku online: its wire types and, with the feature `server`, the race as a room plays it.

mod difficulty;
mod game;
mod moves;
mod puzzle;
mod race;
#[cfg(feature = "server")]
pub mod server;
mod settings;

pub use difficulty::*;
pub use game::*;
pub use moves::*;
pub use puzzle::*;
pub use race::*;
pub use settings::*;
