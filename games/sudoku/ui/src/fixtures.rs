//! What the tests of several modules start from.

use sudoku::{Cell, Digit};
use sudoku_online::{Difficulty, SudokuMove, SudokuParticipant, SudokuView};

pub fn cell(index: u8) -> Cell {
    Cell::new(index).unwrap()
}

pub fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

pub fn play(index: u8, value: u8) -> SudokuMove {
    SudokuMove { cell: cell(index), digit: digit(value) }
}

/// The start of a race against "bo". The only given is a 5 in cell 0.
pub fn race_view() -> SudokuView {
    let mut givens = vec![0; 81];
    givens[0] = 5;
    SudokuView {
        difficulty: Difficulty::Easy,
        givens,
        blank_count: 80,
        board_state: vec![0; 81],
        mistakes: 0,
        eliminated_user_ids: Vec::new(),
        time_limit_s: Some(600.0),
        mistake_limit: Some(3),
        hints_allowed: false,
        participants_state: vec![SudokuParticipant {
            user_id: "bo".into(),
            username: "bo".into(),
            cells_correct: 0,
            mistakes: 0,
            ghost: false,
            board_state: None,
        }],
    }
}
