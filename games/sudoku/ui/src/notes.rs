use sudoku::Cell;
use ui::storage::Slot;

/// Enough for a race, the daily puzzle and a few practice games at once.
const MATCHES_KEPT: usize = 8;

/// Pencil marks: for each cell, bit `d` stands for digit `d`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Notes([u16; 81]);

impl Default for Notes {
    fn default() -> Self {
        Self([0; 81])
    }
}

type Saved = Vec<(String, Vec<u16>)>;

impl Notes {
    pub fn of(&self, cell: Cell) -> impl Iterator<Item = u8> {
        let marks = self.0[cell.index()];
        (1..=9).filter(move |digit| marks >> digit & 1 == 1)
    }

    pub fn toggle(&mut self, cell: Cell, digit: u8) {
        self.0[cell.index()] ^= 1 << digit;
    }

    pub(crate) fn erase(&mut self, cell: Cell) {
        self.0[cell.index()] = 0;
    }

    /// Removes what an accepted digit rules out.
    pub(crate) fn prune(&mut self, cell: Cell, digit: u8) {
        self.erase(cell);
        for peer in Cell::all().filter(|peer| peer.sees(cell)) {
            self.0[peer.index()] &= !(1 << digit);
        }
    }

    pub(crate) fn load(match_id: &str) -> Self {
        let saved: Saved = slot().load().unwrap_or_default();
        let marks = saved.into_iter().find(|(id, _)| id == match_id).map(|(_, marks)| marks);
        marks.and_then(|marks| marks.try_into().ok()).map(Self).unwrap_or_default()
    }

    pub(crate) fn save(&self, match_id: &str) {
        let mut saved: Saved = slot().load().unwrap_or_default();
        saved.retain(|(id, _)| id != match_id);
        if *self != Self::default() {
            saved.insert(0, (match_id.to_owned(), self.0.to_vec()));
        }
        saved.truncate(MATCHES_KEPT);
        slot().save(&saved);
    }
}

fn slot() -> Slot {
    Slot::device("sudoku-notes", 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pruning_touches_only_that_digit_in_peers() {
        let [filled, peer, stranger] = [0, 8, 80].map(|index| Cell::new(index).unwrap());
        let mut notes = Notes::default();
        for cell in [filled, peer, stranger] {
            notes.toggle(cell, 4);
            notes.toggle(cell, 9);
        }
        notes.prune(filled, 4);
        let left = [filled, peer, stranger].map(|cell| notes.of(cell).collect::<Vec<_>>());
        assert_eq!(left, [vec![], vec![9], vec![4, 9]]);
    }
}
