//! The rules of sudoku.
