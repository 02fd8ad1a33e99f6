//! A position on the grid.

use std::fmt;

/// One of the 81 cells, numbered row by row from the top left. Displays as `r1c1` to `r9c9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(crate) u8);

impl Cell {
    /// The cell `row * 9 + column`, if that is on the grid.
    pub const fn new(index: u8) -> Option<Self> {
        if index < 81 { Some(Self(index)) } else { None }
    }

    /// Every cell, in order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..81).map(Self)
    }

    /// From 0 to 80.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// From 0 at the top to 8.
    pub const fn row(self) -> u8 {
        self.0 / 9
    }

    /// From 0 on the left to 8.
    pub const fn column(self) -> u8 {
        self.0 % 9
    }

    /// The 3x3 box, from 0 at the top left to 8, in reading order.
    pub const fn box_index(self) -> u8 {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// Whether `other` is a different cell in the same row, column or box.
    pub const fn sees(self, other: Self) -> bool {
        self.0 != other.0
            && (self.row() == other.row()
                || self.column() == other.column()
                || self.box_index() == other.box_index())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}
