//! Cells, and sets of them as bit boards.

/// A set of cells. Each row has a tenth bit that stays clear, so that shifting never wraps a line.
pub(crate) type Bits = u128;

/// The distance in [`Bits`] from a cell to the one below it.
pub(crate) const STRIDE: u8 = 10;

/// Every cell of the board.
pub(crate) const BOARD: Bits = {
    let (mut board, mut row) = (0, 0);
    while row < 9 {
        board |= 0x1ff << (row * STRIDE);
        row += 1;
    }
    board
};

/// One of the 81 cells, numbered row by row from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The cell `row * 9 + column`, if that is on the board.
    pub const fn new(index: u8) -> Option<Self> {
        if index < 81 { Some(Self(index)) } else { None }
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

    pub(crate) const fn bit(self) -> Bits {
        1 << (self.row() * STRIDE + self.column())
    }
}

/// The members of a set, in ascending order.
pub(crate) fn cells(mut bits: Bits) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let place = bits.trailing_zeros() as u8;
        bits &= bits.checked_sub(1)?;
        Some(Cell(place - place / STRIDE))
    })
}
