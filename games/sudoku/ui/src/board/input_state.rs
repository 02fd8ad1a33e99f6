//! What a player has on the board besides the server's state: the selection, notes and refused digits.

use protocol::{Move, SudokuView};
use sudoku::Cell;
use ui::page::announce;

use crate::keys::{self, Input};
use crate::notes::Notes;

#[derive(Clone, Default, PartialEq)]
pub struct Pencil {
    pub selected: Option<Cell>,
    pub noting: bool,
    pub notes: Notes,
    /// The refused digit on show.
    pub wrong: Option<(Cell, u8)>,
    /// Sent, and not yet answered.
    in_flight: Vec<Cell>,
    refused: Vec<(Cell, u8)>,
}

impl Pencil {
    pub fn with_notes(notes: Notes) -> Self {
        Self { notes, ..Self::default() }
    }

    pub fn select(&mut self, cell: Option<Cell>) {
        if self.selected != cell {
            (self.selected, self.wrong) = (cell, None);
        }
    }

    /// Returns the move to send, if the input makes one.
    pub fn input(&mut self, input: Input, view: &SudokuView) -> Option<Move> {
        let is_blank = |cell: &Cell| {
            [&view.givens, &view.board_state].iter().all(|digits| digits.get(cell.index()) == Some(&0))
        };
        match (input, self.selected.filter(is_blank)) {
            (Input::ToggleNotes, _) => {
                self.noting = !self.noting;
                announce(if self.noting { "Notes on." } else { "Notes off." });
            }
            (Input::Step(rows, columns), _) => {
                self.select(self.selected.map_or(Cell::new(0), |cell| keys::step(cell, rows, columns)));
            }
            (_, None) => {}
            (Input::Erase, Some(cell)) => {
                if self.wrong.take().is_none() {
                    self.notes.erase(cell);
                }
            }
            (Input::Digit(digit), Some(cell)) if !self.noting => return self.enter(cell, digit),
            (Input::Digit(digit) | Input::Note(digit), Some(cell)) => {
                self.wrong = None;
                self.notes.toggle(cell, digit);
                let noted = self.notes.of(cell).any(|note| note == digit);
                announce(&format!("Note {digit} {}.", if noted { "added" } else { "removed" }));
            }
        }
        None
    }

    /// A double tap, or a digit already refused here, must not cost a second mistake.
    fn enter(&mut self, cell: Cell, digit: u8) -> Option<Move> {
        if self.in_flight.contains(&cell) {
            return None;
        }
        self.wrong = self.refused.contains(&(cell, digit)).then_some((cell, digit));
        if self.wrong.is_some() {
            announce(&format!("{digit} was already wrong here."));
            return None;
        }
        self.in_flight.push(cell);
        Some(Move { cell: Some(cell.index() as u8), value: Some(digit), ..Move::default() })
    }

    /// `correct` is `None` for a move that did not count.
    pub fn answered(&mut self, cell: Cell, digit: u8, correct: Option<bool>) {
        self.in_flight.retain(|&sent| sent != cell);
        match correct {
            Some(true) => self.notes.prune(cell, digit),
            Some(false) => {
                self.refused.push((cell, digit));
                self.wrong = Some((cell, digit));
            }
            None => {}
        }
    }
}
