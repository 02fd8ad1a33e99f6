//! Sets of cells as machine words. A board uses the fewest words that hold it.

use std::array::from_fn;
use std::fmt::Debug;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Shl, Shr};

/// A cell's bit number; see [`Layout`](super::Layout).
pub(crate) type Index = u32;

/// A set of cells, or one for each of several boards. A rule that needs no more than this can run on all those
/// boards at once. Shifts are by less than the word's width.
pub(crate) trait Plane:
    Copy
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// How many words hold one board.
    const WORDS: usize = 1;

    fn plus(self, other: Self) -> Self;
    fn any(self) -> bool;

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        !(!self).plus(other)
    }
}

/// A set of cells on one board.
pub(crate) trait Bits: Plane + Debug + Default + Eq + From<bool> {
    const NONE: Self;
    const ALL: Self;
    /// The binary digits of 0 to 7, lowest first, each spread over every cell.
    const DIGITS: [[Self; 3]; 8] = {
        let (o, i) = (Self::NONE, Self::ALL);
        [[o, o, o], [i, o, o], [o, i, o], [i, i, o], [o, o, i], [i, o, i], [o, i, i], [i, i, i]]
    };

    fn words(&mut self) -> &mut [u64];
    fn count(self) -> u32;
    /// The lowest member of a set that has one.
    fn lowest(self) -> Index;

    #[inline]
    fn only(index: Index) -> Self {
        Self::from(true) << index
    }

    #[inline]
    fn has(self, index: Index) -> bool {
        (self & Self::only(index)).any()
    }

    #[inline]
    fn without_lowest(self) -> Self {
        self & self.plus(Self::ALL)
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

impl Plane for u64 {
    #[inline]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    #[inline]
    fn any(self) -> bool {
        self != 0
    }
}

impl Bits for u64 {
    const NONE: Self = 0;
    const ALL: Self = !0;

    #[inline]
    fn words(&mut self) -> &mut [u64] {
        std::slice::from_mut(self)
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

/// Several words, lowest first, for boards of more than 64 cells. In Wasm, each shift of a `u128` would be a call.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Wide<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Wide<WORDS> {
    /// Zero beyond either end.
    #[inline(always)]
    fn word(self, at: usize) -> u64 {
        self.0.get(at).copied().unwrap_or(0)
    }
}

impl<const WORDS: usize> Plane for Wide<WORDS> {
    const WORDS: usize = WORDS;

    #[inline(always)]
    fn plus(mut self, other: Self) -> Self {
        let mut carry = false;
        for (word, added) in self.0.iter_mut().zip(other.0) {
            (*word, carry) = word.carrying_add(added, carry);
        }
        self
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }
}

impl<const WORDS: usize> Bits for Wide<WORDS> {
    const NONE: Self = Self([0; WORDS]);
    const ALL: Self = Self([!0; WORDS]);

    #[inline(always)]
    fn words(&mut self) -> &mut [u64] {
        &mut self.0
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    fn lowest(self) -> Index {
        self.0.iter().rfold(0, |above, &word| if word == 0 { 64 + above } else { word.trailing_zeros() })
    }
}

// Deriving this makes the Wasm larger.
impl<const WORDS: usize> PartialEq for Wide<WORDS> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        (*self ^ *other).0.iter().fold(0, |differs, word| differs | word) == 0
    }
}

impl<const WORDS: usize> Default for Wide<WORDS> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<const WORDS: usize> From<bool> for Wide<WORDS> {
    #[inline(always)]
    fn from(bit: bool) -> Self {
        Self(from_fn(|at| u64::from(bit && at == 0)))
    }
}

impl<const WORDS: usize> Not for Wide<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}

macro_rules! wordwise {
    ($($operator:ident $method:ident),*) => {$(
        impl<const WORDS: usize> $operator for Wide<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|at| self.0[at].$method(other.0[at])))
            }
        }
    )*};
}
wordwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const WORDS: usize> BitAndAssign for Wide<WORDS> {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const WORDS: usize> BitOrAssign for Wide<WORDS> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

// Both shifts move the carried bits in two steps, since one step could be by 64. `unbounded_shr` makes the Wasm larger.
impl<const WORDS: usize> Shl<u32> for Wide<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn shl(mut self, by: u32) -> Self {
        for word in 1..WORDS as u32 {
            self = if by >= 64 * word { Self(from_fn(|at| self.word(at.wrapping_sub(1)))) } else { self };
        }
        Self(from_fn(|at| self.0[at] << (by % 64) | self.word(at.wrapping_sub(1)) >> 1 >> (63 - by % 64)))
    }
}

impl<const WORDS: usize> Shr<u32> for Wide<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn shr(mut self, by: u32) -> Self {
        for word in 1..WORDS as u32 {
            self = if by >= 64 * word { Self(from_fn(|at| self.word(at + 1))) } else { self };
        }
        Self(from_fn(|at| self.0[at] >> (by % 64) | self.word(at + 1) << 1 << (63 - by % 64)))
    }
}
