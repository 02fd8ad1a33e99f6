//! Sudoku: a generator, a fast uniqueness check, and a solver that reasons as people do, which grades
//! puzzles, gives hints and drives the bots.
//!
//! ```
//! use sudoku::{Grade, Puzzle, hint};
//!
//! let puzzle = Puzzle::generate(Grade::Hard, 7);
//! let mut grid = puzzle.givens;
//! while let Some(hint) = hint(&grid) {
//!     grid.set(hint.cell, hint.digit);
//! }
//! assert_eq!(grid, puzzle.solution);
//! ```

pub mod bot;
mod candidates;
mod cell;
mod deduction;
mod digit;
mod disguise;
mod drill;
mod explanation;
mod generator;
mod grade;
mod grid;
mod hint;
mod house;
mod puzzle;
mod read;
mod sets;
mod solver;
mod techniques;

pub use cell::Cell;
pub use deduction::{Deduction, Effect, Technique};
pub use digit::Digit;
pub use disguise::Disguise;
pub use drill::position_needing;
pub use grade::Grade;
pub use grid::{Grid, ParseGridError};
pub use hint::{Hint, hint};
pub use house::House;
pub use puzzle::{Puzzle, Unsolvable};
pub use read::{MAX_TEXT_BYTES, ReadError, decode_text, read_puzzles};
pub use solver::count_solutions;
