//! Sudoku on a page. [`Grid`] only draws what it is given; [`SudokuBoard`] plays a live match on one.

mod board;
mod grid;
mod input;
mod keypad;
mod keys;
mod notes;
mod pencil;
mod standings;

pub use board::SudokuBoard;
pub use grid::{Grid, Highlight};
pub use notes::Notes;
