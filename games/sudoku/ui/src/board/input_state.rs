//! What a player has on the board besides the server's state: the selection, notes and refused digits.

use sudoku::{Cell, Digit, Grid};
use sudoku_online::SudokuMove;

use super::keys::{self, Input};
use crate::notes::Notes;

#[derive(Clone, Default, PartialEq)]
pub struct InputState {
    pub selected: Option<Cell>,
    /// Whether a digit makes a note.
    pub noting: bool,
    pub notes: Notes,
    /// The refused digit on show.
    pub wrong: Option<SudokuMove>,
    /// Digits that were entered, and not yet answered.
    unanswered: Vec<SudokuMove>,
    refused: Vec<SudokuMove>,
}

/// What the page has to send, do or say after an input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reaction {
    Play(SudokuMove),
    TakeBack(SudokuMove),
    Focus(Cell),
    AlreadyWrong(Digit),
    NotesOn,
    NotesOff,
    NoteAdded(Digit),
    NoteRemoved(Digit),
}

/// The server's answer to a move.
#[derive(Clone, Copy)]
pub enum Verdict {
    Right,
    Wrong,
    NotCounted,
}

impl InputState {
    pub fn with_notes(notes: Notes) -> Self {
        Self { notes, ..Self::default() }
    }

    pub fn select(&mut self, cell: Cell) {
        if self.selected != Some(cell) {
            self.selected = Some(cell);
            self.wrong = None;
        }
    }

    /// `filled` holds the givens and the accepted entries.
    pub fn take_input(&mut self, input: Input, filled: &Grid) -> Option<Reaction> {
        let selected_blank = self.selected.filter(|&cell| filled.get(cell).is_none());
        match input {
            Input::Step { rows, columns } => self.step(rows, columns),
            Input::ToggleNotes => Some(self.toggle_noting()),
            Input::Digit(digit) if !self.noting => self.enter(SudokuMove { cell: selected_blank?, digit }),
            Input::Digit(digit) | Input::Note(digit) => Some(self.toggle_note(selected_blank?, digit)),
            Input::Erase => self.erase(selected_blank?),
        }
    }

    pub fn take_verdict(&mut self, play: SudokuMove, verdict: Verdict) {
        self.unanswered.retain(|&waiting| waiting != play);
        match verdict {
            Verdict::Right => self.notes.prune(play.cell, play.digit),
            Verdict::Wrong => {
                self.refused.push(play);
                self.wrong = Some(play);
            }
            Verdict::NotCounted => {}
        }
    }

    /// The first step selects the first cell.
    fn step(&mut self, rows: i8, columns: i8) -> Option<Reaction> {
        let cell = match self.selected {
            Some(from) => keys::step(from, rows, columns)?,
            None => Cell::new(0)?,
        };
        self.select(cell);
        Some(Reaction::Focus(cell))
    }

    fn toggle_noting(&mut self) -> Reaction {
        self.noting = !self.noting;
        if self.noting { Reaction::NotesOn } else { Reaction::NotesOff }
    }

    fn unanswered_in(&self, cell: Cell) -> Option<SudokuMove> {
        self.unanswered.iter().copied().find(|waiting| waiting.cell == cell)
    }

    /// A cell waits for its verdict, and a digit that is known to be wrong there needs none.
    fn enter(&mut self, play: SudokuMove) -> Option<Reaction> {
        if self.unanswered_in(play.cell).is_some() {
            return None;
        }
        if self.refused.contains(&play) {
            self.wrong = Some(play);
            return Some(Reaction::AlreadyWrong(play.digit));
        }
        self.wrong = None;
        self.unanswered.push(play);
        Some(Reaction::Play(play))
    }

    fn toggle_note(&mut self, cell: Cell, digit: Digit) -> Reaction {
        self.wrong = None;
        self.notes.toggle(cell, digit);
        if self.notes.has(cell, digit) { Reaction::NoteAdded(digit) } else { Reaction::NoteRemoved(digit) }
    }

    /// A waiting or refused digit covers the cell's notes, so it goes first.
    fn erase(&mut self, cell: Cell) -> Option<Reaction> {
        if let Some(waiting) = self.unanswered_in(cell) {
            return Some(Reaction::TakeBack(waiting));
        }
        if self.wrong.take().is_none() {
            self.notes.erase(cell);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::{cell, digit, play, race_view};
    use crate::view::filled_so_far;

    fn at(index: u8) -> InputState {
        InputState { selected: Some(cell(index)), ..InputState::default() }
    }

    fn press(state: &mut InputState, input: Input) -> Option<Reaction> {
        state.take_input(input, &filled_so_far(&race_view()))
    }

    fn type_digit(state: &mut InputState, value: u8) -> Option<Reaction> {
        press(state, Input::Digit(digit(value)))
    }

    #[test]
    fn a_digit_needs_a_selected_blank() {
        assert_eq!(type_digit(&mut InputState::default(), 3), None);
        assert_eq!(type_digit(&mut at(0), 3), None);
        assert_eq!(type_digit(&mut at(1), 3), Some(Reaction::Play(play(1, 3))));
    }

    #[test]
    fn a_cell_waits_for_its_verdict_and_the_others_do_not() {
        let mut state = at(1);
        type_digit(&mut state, 3);
        assert_eq!(type_digit(&mut state, 4), None);
        state.select(cell(2));
        assert_eq!(type_digit(&mut state, 4), Some(Reaction::Play(play(2, 4))));
    }

    #[test]
    fn a_wrong_digit_is_not_sent_twice() {
        let mut state = at(1);
        type_digit(&mut state, 3);
        state.take_verdict(play(1, 3), Verdict::Wrong);
        assert_eq!(type_digit(&mut state, 3), Some(Reaction::AlreadyWrong(digit(3))));
        assert_eq!(type_digit(&mut state, 4), Some(Reaction::Play(play(1, 4))));
        assert_eq!(state.wrong, None);
    }

    #[test]
    fn a_move_that_did_not_count_can_be_made_again() {
        let mut state = at(1);
        type_digit(&mut state, 3);
        state.take_verdict(play(1, 3), Verdict::NotCounted);
        assert_eq!(type_digit(&mut state, 3), Some(Reaction::Play(play(1, 3))));
    }

    #[test]
    fn while_notes_are_on_a_digit_toggles_a_note() {
        let mut state = at(1);
        assert_eq!(press(&mut state, Input::ToggleNotes), Some(Reaction::NotesOn));
        assert_eq!(type_digit(&mut state, 3), Some(Reaction::NoteAdded(digit(3))));
        assert_eq!(type_digit(&mut state, 3), Some(Reaction::NoteRemoved(digit(3))));
        assert_eq!(press(&mut state, Input::ToggleNotes), Some(Reaction::NotesOff));
    }

    #[test]
    fn erasing_takes_the_wrong_digit_first_and_then_the_notes() {
        let mut state = at(1);
        press(&mut state, Input::Note(digit(8)));
        state.take_verdict(play(1, 3), Verdict::Wrong);
        press(&mut state, Input::Erase);
        assert_eq!(state.wrong, None);
        assert!(state.notes.has(cell(1), digit(8)));
        press(&mut state, Input::Erase);
        assert_eq!(state.notes, Notes::default());
    }

    #[test]
    fn erasing_a_waiting_digit_asks_for_it_back_and_leaves_the_notes() {
        let mut state = at(1);
        press(&mut state, Input::Note(digit(8)));
        type_digit(&mut state, 3);
        assert_eq!(press(&mut state, Input::Erase), Some(Reaction::TakeBack(play(1, 3))));
        assert!(state.notes.has(cell(1), digit(8)));
    }

    #[test]
    fn steps_start_at_the_first_cell_and_stop_at_the_edge() {
        let mut state = InputState::default();
        for (rows, columns, reached) in [(1, 0, 0), (-1, 0, 0), (1, 0, 9), (0, 8, 17), (0, 1, 17)] {
            assert_eq!(
                press(&mut state, Input::Step { rows, columns }),
                Some(Reaction::Focus(cell(reached)))
            );
        }
    }
}
