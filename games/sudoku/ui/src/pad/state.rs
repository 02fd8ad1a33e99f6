//! What a player has on the board besides its digits: the selection, the marks and their past, and refused digits.

use std::rc::Rc;

use sudoku::{Cell, Digit, Grid};
use sudoku_online::SudokuMove;

use super::keys::{self, Input};
use super::selection::Selection;
use crate::grid::Gesture;
use crate::marks::{Layer, Marks};
use crate::notes::Notes;

const UNDOS_KEPT: usize = 200;

/// The game that a pad is laid over.
#[derive(Clone, PartialEq)]
pub struct Sheet {
    /// What its marks are kept under. Without one they last as long as the page.
    pub id: Option<Rc<str>>,
    pub givens: Grid,
    pub entries: Grid,
    /// Whether each entry is judged, and then stands for good. On paper they can be changed.
    pub is_checked: bool,
    /// Filling in candidates does part of the solving.
    pub allows_aids: bool,
}

impl Sheet {
    pub fn filled(&self) -> Grid {
        let mut filled = self.givens;
        for (cell, digit) in Cell::all().filter_map(|cell| Some((cell, self.entries.get(cell)?))) {
            filled.set(cell, digit);
        }
        filled
    }

    fn is_blank(&self, cell: Cell) -> bool {
        self.givens.get(cell).or(self.entries.get(cell)).is_none()
    }

    fn takes_entry(&self, cell: Cell) -> bool {
        if self.is_checked { self.is_blank(cell) } else { self.givens.get(cell).is_none() }
    }
}

#[derive(Default)]
pub struct PadState {
    pub selection: Selection,
    /// Where a digit goes, if it is not an entry.
    pub layer: Option<Layer>,
    /// The digit that a tap on a cell puts there.
    pub held: Option<Digit>,
    pub marks: Marks,
    /// The refused digit on show.
    pub wrong: Option<SudokuMove>,
    undos: Vec<Marks>,
    redos: Vec<Marks>,
    /// Digits that were entered, and not yet answered.
    unanswered: Vec<SudokuMove>,
    refused: Vec<SudokuMove>,
}

/// What only the game can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Play(SudokuMove),
    /// Of a digit that awaits its verdict.
    TakeBack(SudokuMove),
    /// Of an entry on paper.
    RubOut(Cell),
}

/// What the page has to send, do or say after an input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reaction {
    Ask(Request),
    Focus(Cell),
    AlreadyWrong(Digit),
    LayerChosen(Option<Layer>),
    MarkAdded(Digit),
    MarkRemoved(Digit),
    Undone,
    Redone,
}

/// The game's answer to a move.
#[derive(Clone, Copy)]
pub enum Verdict {
    Right,
    Wrong,
    NotCounted,
}

impl PadState {
    pub fn with_marks(marks: Marks) -> Self {
        Self { marks, ..Self::default() }
    }

    /// Takes up marks that another tab has changed. Undoing would then undo its work too, so the past is dropped.
    pub fn adopt(&mut self, stored: Marks) {
        if self.marks != stored {
            self.marks = stored;
            self.undos.clear();
            self.redos.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undos.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redos.is_empty()
    }

    pub fn take_gesture(&mut self, gesture: Gesture, sheet: &Sheet) -> Option<Reaction> {
        let cursor = self.selection.cursor();
        let tapped = self.selection.follow(gesture);
        if self.selection.cursor() != cursor {
            self.wrong = None;
        }
        self.take_input(Input::Digit(tapped.and(self.held)?), sheet)
    }

    pub fn take_input(&mut self, input: Input, sheet: &Sheet) -> Option<Reaction> {
        match (input, self.layer, self.selection.only()) {
            (Input::Step { rows, columns, adds }, ..) => self.step(rows, columns, adds),
            (Input::ToggleLayer(layer), ..) => {
                self.layer = Some(layer).filter(|&layer| self.layer != Some(layer));
                Some(Reaction::LayerChosen(self.layer))
            }
            (Input::Digit(digit), None, Some(cell)) => self.enter(SudokuMove { cell, digit }, sheet),
            (Input::Digit(digit) | Input::Note(digit), layer, _) => {
                self.toggle_mark(layer.unwrap_or(Layer::Corner), digit, sheet)
            }
            (Input::Erase, ..) => self.erase(sheet),
            (Input::Undo, ..) => {
                swap_in(&mut self.marks, &mut self.undos, &mut self.redos).map(|()| Reaction::Undone)
            }
            (Input::Redo, ..) => {
                swap_in(&mut self.marks, &mut self.redos, &mut self.undos).map(|()| Reaction::Redone)
            }
            (Input::Hold(digit), ..) => {
                self.held = Some(digit).filter(|&digit| self.held != Some(digit));
                None
            }
            (Input::ToggleExtending, ..) => {
                self.selection.is_extending = !self.selection.is_extending;
                None
            }
            (Input::FillCandidates, layer, _) => {
                let layer = if layer == Some(Layer::Centre) { Layer::Centre } else { Layer::Corner };
                if sheet.allows_aids {
                    self.change_marks(|marks| marks[layer] = Notes::candidates(&sheet.filled()));
                }
                None
            }
        }
    }

    pub fn take_verdict(&mut self, play: SudokuMove, verdict: Verdict) {
        self.unanswered.retain(|&waiting| waiting != play);
        match verdict {
            // A right digit cannot be undone, so neither can what it rules out.
            Verdict::Right => {
                for marks in self.undos.iter_mut().chain(&mut self.redos).chain([&mut self.marks]) {
                    marks.prune(play.cell, play.digit);
                }
            }
            Verdict::Wrong => {
                self.refused.push(play);
                self.wrong = Some(play);
            }
            Verdict::NotCounted => {}
        }
    }

    /// The first step selects the first cell.
    fn step(&mut self, rows: i8, columns: i8, adds: bool) -> Option<Reaction> {
        let cell = match self.selection.cursor() {
            Some(from) => keys::step(from, rows, columns)?,
            None => Cell::new(0)?,
        };
        self.wrong.take_if(|wrong| wrong.cell != cell);
        self.selection.select(cell, adds);
        Some(Reaction::Focus(cell))
    }

    fn unanswered_in(&self, cell: Cell) -> Option<SudokuMove> {
        self.unanswered.iter().copied().find(|waiting| waiting.cell == cell)
    }

    /// A cell waits for its verdict, and a digit that is known to be wrong there needs none.
    fn enter(&mut self, play: SudokuMove, sheet: &Sheet) -> Option<Reaction> {
        if !sheet.takes_entry(play.cell) || self.unanswered_in(play.cell).is_some() {
            return None;
        }
        if self.refused.contains(&play) {
            self.wrong = Some(play);
            return Some(Reaction::AlreadyWrong(play.digit));
        }
        self.wrong = None;
        self.unanswered.extend(sheet.is_checked.then_some(play));
        Some(Reaction::Ask(Request::Play(play)))
    }

    /// The mark is taken away only if all the cells have it.
    fn toggle_mark(&mut self, layer: Layer, digit: Digit, sheet: &Sheet) -> Option<Reaction> {
        let mut cells = self.selection.cells.clone();
        cells.retain(|&cell| layer == Layer::Colour || sheet.is_blank(cell));
        cells.first()?;
        let adds = !cells.iter().all(|&cell| self.marks[layer].has(cell, digit));
        self.wrong = None;
        self.change_marks(|marks| {
            for cell in cells {
                if layer == Layer::Colour {
                    marks[layer].erase(cell);
                }
                marks[layer].set(cell, digit, adds);
            }
        });
        Some(if adds { Reaction::MarkAdded(digit) } else { Reaction::MarkRemoved(digit) })
    }

    /// What lies on top goes first: a digit, then the marks, then the colour.
    fn erase(&mut self, sheet: &Sheet) -> Option<Reaction> {
        if let Some(cell) = self.selection.only().filter(|_| self.layer != Some(Layer::Colour)) {
            if let Some(waiting) = self.unanswered_in(cell) {
                return Some(Reaction::Ask(Request::TakeBack(waiting)));
            }
            if !sheet.is_checked && sheet.entries.get(cell).is_some() {
                return Some(Reaction::Ask(Request::RubOut(cell)));
            }
        }
        if self.wrong.take().is_some() {
            return None;
        }
        let cells = self.selection.cells.clone();
        let digits = [Layer::Corner, Layer::Centre];
        let has_digits =
            digits.iter().any(|&layer| cells.iter().any(|&cell| self.marks[layer].of(cell).next().is_some()));
        let layers =
            if has_digits && self.layer != Some(Layer::Colour) { &digits[..] } else { &[Layer::Colour] };
        self.change_marks(|marks| {
            layers.iter().for_each(|&layer| cells.iter().for_each(|&cell| marks[layer].erase(cell)))
        });
        None
    }

    fn change_marks(&mut self, change: impl FnOnce(&mut Marks)) {
        let before = self.marks;
        change(&mut self.marks);
        if self.marks != before {
            if self.undos.len() == UNDOS_KEPT {
                self.undos.remove(0);
            }
            self.undos.push(before);
            self.redos.clear();
        }
    }
}

/// Takes the latest of `source` that would change anything, and leaves the present `marks` on `other`.
fn swap_in(marks: &mut Marks, source: &mut Vec<Marks>, other: &mut Vec<Marks>) -> Option<()> {
    let taken = std::iter::from_fn(|| source.pop()).find(|taken| taken != marks)?;
    other.push(std::mem::replace(marks, taken));
    Some(())
}

#[cfg(test)]
mod tests;
