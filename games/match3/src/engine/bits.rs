//! Sets of cells as machine words. A board uses the narrowest word that holds it.

use std::fmt::Debug;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Shl, Shr};

/// A cell's bit number; see [`Layout`](super::Layout).
pub(crate) type Index = u32;

/// A set of cells. Shifts are by less than the word's width.
pub(crate) trait Bits:
    Copy
    + Debug
    + Default
    + Eq
    + From<bool>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const NONE: Self;
    const ALL: Self;
    /// The binary digits of 0 to 7, lowest first, each spread over every cell.
    const DIGITS: [[Self; 3]; 8] = {
        let (o, i) = (Self::NONE, Self::ALL);
        [[o, o, o], [i, o, o], [o, i, o], [i, i, o], [o, o, i], [i, o, i], [o, i, i], [i, i, i]]
    };

    fn plus(self, other: Self) -> Self;
    fn count(self) -> u32;
    /// The lowest member of a set that has one.
    fn lowest(self) -> Index;

    #[inline]
    fn only(index: Index) -> Self {
        Self::from(true) << index
    }

    #[inline]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline]
    fn has(self, index: Index) -> bool {
        (self & Self::only(index)).any()
    }

    #[inline]
    fn without_lowest(self) -> Self {
        self & self.plus(Self::ALL)
    }

    #[inline]
    fn minus(self, other: Self) -> Self {
        !(!self).plus(other)
    }

    /// The members, lowest first.
    #[inline]
    fn indices(mut self) -> impl Iterator<Item = Index> {
        std::iter::from_fn(move || {
            let index = self.any().then(|| self.lowest());
            self = self.without_lowest();
            index
        })
    }
}

macro_rules! native_bits {
    ($($word:ty),*) => {$(
        impl Bits for $word {
            const NONE: Self = 0;
            const ALL: Self = !0;

            #[inline]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline]
            fn lowest(self) -> Index {
                self.trailing_zeros()
            }
        }
    )*};
}
native_bits!(u64, u128);

/// 192 bits, for the boards of more than 128 cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wide {
    low: u128,
    high: u64,
}

impl Bits for Wide {
    const NONE: Self = Self { low: 0, high: 0 };
    const ALL: Self = Self { low: !0, high: !0 };

    fn plus(self, other: Self) -> Self {
        let (low, carry) = self.low.overflowing_add(other.low);
        Self { low, high: self.high.wrapping_add(other.high).wrapping_add(carry.into()) }
    }

    fn count(self) -> u32 {
        self.low.count_ones() + self.high.count_ones()
    }

    fn lowest(self) -> Index {
        if self.low == 0 { 128 + self.high.trailing_zeros() } else { self.low.trailing_zeros() }
    }
}

impl From<bool> for Wide {
    fn from(bit: bool) -> Self {
        Self { low: bit.into(), high: 0 }
    }
}

impl Not for Wide {
    type Output = Self;

    fn not(self) -> Self {
        Self { low: !self.low, high: !self.high }
    }
}

macro_rules! wordwise {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Wide {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self { low: self.low.$method(other.low), high: self.high.$method(other.high) }
            }
        }
    )*};
}
wordwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl BitAndAssign for Wide {
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl BitOrAssign for Wide {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Shl<u32> for Wide {
    type Output = Self;

    fn shl(self, by: u32) -> Self {
        let carried = if by < 128 { self.low.unbounded_shr(128 - by) } else { self.low << (by - 128) };
        Self { low: self.low.unbounded_shl(by), high: self.high.unbounded_shl(by) | carried as u64 }
    }
}

impl Shr<u32> for Wide {
    type Output = Self;

    fn shr(self, by: u32) -> Self {
        let high = u128::from(self.high);
        let carried = if by < 128 { high.unbounded_shl(128 - by) } else { high >> (by - 128) };
        Self { low: self.low.unbounded_shr(by) | carried, high: self.high.unbounded_shr(by) }
    }
}
