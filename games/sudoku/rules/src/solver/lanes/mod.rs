//! Working on all nine boxes at once, with a set of digits for each in a lane of its own.
//!
//! A *band* is three boxes side by side, and a *stack* is three boxes one above another.

#[cfg(any(test, target_family = "wasm"))]
pub(super) mod integer;
#[cfg(not(target_family = "wasm"))]
pub(super) mod vector;

use std::ops::{Add, BitAnd, BitOr, Not};

/// The set of all nine digits, a bit for each.
pub(super) const ALL: u16 = 0x1ff;

/// A set for each box, at the index that [`lane`] gives. The other seven, which fill out a vector, are empty.
pub(super) type PerBox = [u16; 16];

pub(super) const fn lane(band: usize, stack: usize) -> usize {
    4 * band + stack
}

/// A [`PerBox`] in registers. The results of `!` and `where_empty` are masks, good only for `&` with sets, and
/// those of `+` are good only for `same_as`.
pub(super) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self> + Add<Output = Self>
{
    fn store(self) -> PerBox;

    fn same_as(self, other: Self) -> bool;

    /// Everything for the boxes whose set is empty, and nothing for the others.
    fn where_empty(self) -> Self;

    /// Each set less its lowest member.
    fn without_lowest(self) -> Self;

    /// Gives each box the set of the box `BY` to its right, going round.
    fn along_band<const BY: usize>(self) -> Self;

    /// Gives each box the set of the box `BY` below it, going round.
    fn along_stack<const BY: usize>(self) -> Self;
}

/// The same set for every box.
pub(super) const fn in_every_box(set: u16) -> PerBox {
    [set, set, set, 0, set, set, set, 0, set, set, set, 0, 0, 0, 0, 0]
}
