//! The shape of a board, and how sets of cells move about on it.

use super::bits::Plane;

/// Bits run up each column from the bottom, column after column from the left. So a fall is a shift by
/// one, a step sideways is a shift by `height`, and counting bits upwards gives the order of refills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid<P> {
    pub height: u32,
    /// Every cell that is not a hole.
    pub cells: P,
    pub top_row: P,
}

impl<P: Plane> Grid<P> {
    // These four move a set by one cell. Moving right can leave bits beyond the board.

    #[inline(always)]
    pub fn up(&self, set: P) -> P {
        (set & !self.top_row) << 1
    }

    #[inline(always)]
    pub fn down(&self, set: P) -> P {
        (set >> 1) & !self.top_row
    }

    #[inline(always)]
    pub fn left(&self, set: P) -> P {
        set >> self.height
    }

    #[inline(always)]
    pub fn right(&self, set: P) -> P {
        set << self.height
    }

    /// The cells that share a side with a cell of the set.
    #[inline(always)]
    pub fn beside(&self, set: P) -> P {
        self.up(set) | self.down(set) | self.left(set) | self.right(set)
    }
}
