//! Pencil marks: the digits that each blank could still hold.

use crate::house::peers;
use crate::sets::{CellSet, DigitSet};
use crate::{Cell, Digit, Effect, Grid};

/// The marks are kept both by digit and by cell, since techniques ask both ways.
#[derive(Clone)]
pub(crate) struct Candidates {
    places: [CellSet; 9],
    digits: [DigitSet; 81],
    blanks: CellSet,
}

impl Candidates {
    /// Every digit that does not clash with one in `grid`.
    pub fn new(grid: &Grid) -> Self {
        let mut candidates =
            Self { places: [CellSet::ALL; 9], digits: [DigitSet::ALL; 81], blanks: CellSet::ALL };
        for cell in Cell::all() {
            if let Some(digit) = grid.get(cell) {
                candidates.place(cell, digit);
            }
        }
        candidates
    }

    pub fn blanks(&self) -> CellSet {
        self.blanks
    }

    /// The blanks that could hold `digit`.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// What `cell` could hold; nothing once it is filled.
    pub fn digits(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    /// The blanks with exactly one candidate.
    pub fn singles(&self) -> CellSet {
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for places in self.places {
            twice = twice | once & places;
            once = once | places;
        }
        once - twice
    }

    /// The removal of `digits` from `cells`, unless it would remove nothing.
    pub fn elimination(&self, cells: CellSet, digits: DigitSet) -> Option<Effect> {
        let mut marks = Vec::new();
        for digit in digits.iter() {
            marks.extend((self.places(digit) & cells).iter().map(|cell| (cell, digit)));
        }
        (!marks.is_empty()).then_some(Effect::Eliminate(marks))
    }

    pub fn apply(&mut self, effect: &Effect) {
        match effect {
            Effect::Place(cell, digit) => self.place(*cell, *digit),
            Effect::Eliminate(marks) => marks.iter().for_each(|&(cell, digit)| self.remove(cell, digit)),
        }
    }

    fn place(&mut self, cell: Cell, digit: Digit) {
        self.blanks = self.blanks - CellSet::of(cell);
        for mark in self.digits(cell).iter() {
            self.remove(cell, mark);
        }
        for peer in (self.places(digit) & peers(cell)).iter() {
            self.remove(peer, digit);
        }
    }

    fn remove(&mut self, cell: Cell, digit: Digit) {
        self.places[digit.index()] = self.places(digit) - CellSet::of(cell);
        self.digits[cell.index()] = self.digits(cell) - DigitSet::of(digit);
    }
}
