//! How a first race teaches itself.

use catalogue::t;
use kit::play::Lesson;
use sudoku::{Cell, Digit, Grid};
use sudoku_online::SudokuView;
use yew::Html;

use crate::notes::Notes;
use crate::view;

const STEPS: usize = 3;
const ENTRIES_TO_LEARN: u32 = 3;

pub fn has_learnt(view: &SudokuView) -> bool {
    view::entry_count(view) >= ENTRIES_TO_LEARN
}

/// The step to show, and the cell that it is about.
pub fn step(lesson: &Lesson, view: &SudokuView, cursor: Option<Cell>) -> (Html, Option<Cell>) {
    let example = easiest_cell(&view::filled_so_far(view)).filter(|_| view::entry_count(view) == 0);
    let (step, text) = match example {
        Some((cell, digit)) if cursor == Some(cell) => (2, t!("lesson.digit", digit = digit.get())),
        Some(_) => (1, t!("lesson.cell").to_owned()),
        None => (3, t!("lesson.race").to_owned()),
    };
    (lesson.view(step, STEPS, &text), example.map(|(cell, _)| cell))
}

/// A cell that only one digit fits.
fn easiest_cell(filled: &Grid) -> Option<(Cell, Digit)> {
    let candidates = Notes::candidates(filled);
    let cell = Cell::all().find(|&cell| candidates.of(cell).count() == 1)?;
    Some((cell, candidates.of(cell).next()?))
}
