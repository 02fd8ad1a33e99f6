//! One layer of pencil marks, and keeping it on the device.

use kit::storage::Slot;
use protocol::MatchId;
use sudoku::{Cell, Digit, Grid};

/// Enough for a race, the daily puzzle and a few practice games at once.
const MATCHES_KEPT: usize = 8;

/// For each cell, bit `d` stands for digit `d`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Notes([u16; 81]);

impl Default for Notes {
    fn default() -> Self {
        Self([0; 81])
    }
}

/// The stored format: each match's marks, the latest changed first.
type Saved = Vec<(MatchId, Vec<u16>)>;

impl Notes {
    pub fn has(&self, cell: Cell, digit: Digit) -> bool {
        self.0[cell.index()] & bit(digit) != 0
    }

    pub fn of(&self, cell: Cell) -> impl Iterator<Item = Digit> {
        Digit::all().filter(move |&digit| self.has(cell, digit))
    }

    pub fn set(&mut self, cell: Cell, digit: Digit, is_marked: bool) {
        if self.has(cell, digit) != is_marked {
            self.toggle(cell, digit);
        }
    }

    /// Every digit that does not clash with one in `filled`.
    pub fn candidates(filled: &Grid) -> Self {
        let mut notes = Self([Digit::all().map(bit).sum(); 81]);
        for (cell, digit) in Cell::all().filter_map(|cell| Some((cell, filled.get(cell)?))) {
            notes.prune(cell, digit);
        }
        notes
    }

    fn toggle(&mut self, cell: Cell, digit: Digit) {
        self.0[cell.index()] ^= bit(digit);
    }

    pub fn erase(&mut self, cell: Cell) {
        self.0[cell.index()] = 0;
    }

    /// Removes what an accepted digit rules out.
    pub fn prune(&mut self, cell: Cell, digit: Digit) {
        self.erase(cell);
        for peer in Cell::all().filter(|peer| peer.sees(cell)) {
            self.0[peer.index()] &= !bit(digit);
        }
    }

    pub fn load(slot: &Slot, match_id: &str) -> Self {
        Self::find_in(slot.load().unwrap_or_default(), match_id).unwrap_or_default()
    }

    pub fn save(&self, slot: &Slot, match_id: &str) {
        slot.update(|saved| self.put_in(saved, match_id));
    }

    fn find_in(saved: Saved, match_id: &str) -> Option<Self> {
        let (_, marks) = saved.into_iter().find(|(id, _)| id == match_id)?;
        marks.try_into().ok().map(Self)
    }

    fn put_in(&self, saved: &mut Saved, match_id: &str) {
        saved.retain(|(id, _)| id != match_id);
        if *self != Self::default() {
            saved.insert(0, (match_id.to_owned(), self.0.to_vec()));
        }
        saved.truncate(MATCHES_KEPT);
    }
}

fn bit(digit: Digit) -> u16 {
    1 << digit.get()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::{cell, digit};

    fn four_and_nine_in(cells: &[Cell]) -> Notes {
        let mut notes = Notes::default();
        for &cell in cells {
            notes.toggle(cell, digit(4));
            notes.toggle(cell, digit(9));
        }
        notes
    }

    #[test]
    fn pruning_touches_only_that_digit_in_peers() {
        let [filled, peer, stranger] = [0, 8, 80].map(cell);
        let mut notes = four_and_nine_in(&[filled, peer, stranger]);
        notes.prune(filled, digit(4));
        let left = [filled, peer, stranger].map(|cell| notes.of(cell).map(Digit::get).collect::<Vec<_>>());
        assert_eq!(left, [vec![], vec![9], vec![4, 9]]);
    }

    #[test]
    fn notes_are_stored_as_a_bit_for_each_digit() {
        let notes = four_and_nine_in(&[cell(2)]);
        let mut saved = Saved::new();
        notes.put_in(&mut saved, "match");
        let mut marks = vec![0; 81];
        marks[2] = 0b10_0001_0000;
        assert_eq!(saved, [("match".to_owned(), marks)]);
        assert_eq!(Notes::find_in(saved, "match"), Some(notes));
    }

    #[test]
    fn only_the_latest_matches_that_have_notes_are_kept() {
        let mut saved = Saved::new();
        for match_id in 0..10 {
            four_and_nine_in(&[cell(0)]).put_in(&mut saved, &match_id.to_string());
        }
        Notes::default().put_in(&mut saved, "8");
        let kept: Vec<_> = saved.into_iter().map(|(match_id, _)| match_id).collect();
        assert_eq!(kept, ["9", "7", "6", "5", "4", "3", "2"]);
    }

    #[test]
    fn damaged_notes_are_ignored() {
        assert_eq!(Notes::find_in(vec![("match".to_owned(), vec![2; 80])], "match"), None);
    }
}
