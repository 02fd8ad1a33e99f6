//! Rows, columns and boxes.

use std::fmt;

use crate::Cell;
use crate::sets::CellSet;

/// Nine cells that must hold each digit once. Counted from 0, and displayed from 1: `Row(0)` is "row 1".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum House {
    Row(u8),
    Column(u8),
    Box(u8),
}

impl House {
    /// Whether `cell` is one of the nine.
    pub const fn contains(self, cell: Cell) -> bool {
        match self {
            Self::Row(row) => cell.row() == row,
            Self::Column(column) => cell.column() == column,
            Self::Box(index) => cell.box_index() == index,
        }
    }

    /// Boxes come first, because patterns are easiest to see there.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..27).map(|index| match index {
            0..9 => Self::Box(index),
            9..18 => Self::Row(index - 9),
            _ => Self::Column(index - 18),
        })
    }

    pub(crate) const fn around(cell: Cell) -> [Self; 3] {
        [Self::Box(cell.box_index()), Self::Row(cell.row()), Self::Column(cell.column())]
    }

    pub(crate) const fn cells(self) -> CellSet {
        // Three octal digits make a row.
        CellSet::from_bits(match self {
            Self::Row(row) => 0o777 << (9 * row),
            Self::Column(column) => 0o001_001_001_001_001_001_001_001_001 << column,
            Self::Box(index) => 0o007_007_007 << (index / 3 * 27 + index % 3 * 3),
        })
    }
}

/// The twenty cells that `cell` sees.
pub(crate) fn peers(cell: Cell) -> CellSet {
    let [block, row, column] = House::around(cell);
    (block.cells() | row.cells() | column.cells()) - CellSet::of(cell)
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, index) = match *self {
            Self::Row(index) => ("row", index),
            Self::Column(index) => ("column", index),
            Self::Box(index) => ("box", index),
        };
        write!(f, "{kind} {}", u32::from(index) + 1)
    }
}
