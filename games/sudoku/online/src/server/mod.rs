//! Sudoku as a room plays it.

mod practice;
mod puzzle;
mod race;
mod solo;

pub use practice::SoloTerms;
pub use puzzle::SolvedPuzzle;
pub use race::SudokuRace;
