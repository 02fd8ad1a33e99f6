//! The same puzzle in other clothes.

use fastrand::Rng;

use crate::generator::shuffled;
use crate::{Cell, Digit, Grid};

/// A relabelling of the digits and a reordering of the lines, perhaps turning rows into columns. It changes no step
/// of a puzzle's logic, and nothing of it can be copied to the original.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Disguise {
    digits: [u8; 9],
    rows: [u8; 9],
    columns: [u8; 9],
    is_transposed: bool,
}

impl Disguise {
    /// The same seed gives the same one on every platform.
    pub fn new(seed: u64) -> Self {
        let rng = &mut Rng::with_seed(seed);
        Self {
            digits: shuffled(rng),
            rows: line_order(rng),
            columns: line_order(rng),
            is_transposed: rng.bool(),
        }
    }

    pub fn apply(&self, grid: &Grid) -> Grid {
        let mut disguised = Grid::EMPTY;
        for cell in Cell::all() {
            let (row, column) =
                (self.rows[usize::from(cell.row())], self.columns[usize::from(cell.column())]);
            let source = Cell(if self.is_transposed { column * 9 + row } else { row * 9 + column });
            if let Some(digit) = grid.get(source) {
                disguised.set(cell, Digit::from_index(self.digits[digit.index()].into()));
            }
        }
        disguised
    }
}

/// A line stays with the other two of its boxes.
fn line_order(rng: &mut Rng) -> [u8; 9] {
    let bands = shuffled::<3>(rng).map(|band| shuffled::<3>(rng).map(|line| band * 3 + line));
    std::array::from_fn(|index| bands[index / 3][index % 3])
}
