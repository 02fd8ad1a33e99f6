//! Sudoku as a room plays it.

mod puzzle;
mod race;
mod solo;

pub use puzzle::SolvedPuzzle;
pub use race::SudokuRace;
pub use solo::{SoloTerms, daily_difficulty};
