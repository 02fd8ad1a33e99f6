//! Lanes packed into integers, for Wasm, which is built without vector instructions.

use std::array::from_fn;
use std::ops::{Add, BitAnd, BitOr, Not};

use super::{ALL, Lanes, PerBox, lane};

/// The lowest bit of each of a band's three lanes.
const ONES: u64 = 0x0001_0001_0001;
const SETS: u64 = ONES * ALL as u64;
/// The bit above each set, which stops a borrow from reaching the next lane.
const GUARDS: u64 = ONES << 9;

/// An integer for each band.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Packed([u64; 3]);

impl Packed {
    #[inline(always)]
    pub fn load(sets: &PerBox) -> Self {
        Self(from_fn(|band| {
            (0..4).fold(0, |word, stack| word | u64::from(sets[lane(band, stack)]) << (16 * stack))
        }))
    }

    #[inline(always)]
    fn map(self, f: impl Fn(u64) -> u64) -> Self {
        Self(self.0.map(f))
    }

    #[inline(always)]
    fn zip(self, other: Self, f: impl Fn(u64, u64) -> u64) -> Self {
        Self(from_fn(|band| f(self.0[band], other.0[band])))
    }
}

impl Lanes for Packed {
    #[inline(always)]
    fn store(self) -> PerBox {
        from_fn(|lane| self.0.get(lane / 4).map_or(0, |word| (word >> (16 * (lane % 4))) as u16))
    }

    #[inline(always)]
    fn same_as(self, other: Self) -> bool {
        self.zip(other, |own, other| own ^ other).0.into_iter().fold(0, u64::bitor) == 0
    }

    #[inline(always)]
    fn where_empty(self) -> Self {
        self.map(|word| {
            let empty = (GUARDS - word) & GUARDS;
            empty - (empty >> 9)
        })
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self.map(|word| word & (word + SETS))
    }

    #[inline(always)]
    fn along_band<const BY: usize>(self) -> Self {
        self.map(|word| (word >> (16 * BY) | word << (16 * (3 - BY))) & SETS)
    }

    #[inline(always)]
    fn along_stack<const BY: usize>(self) -> Self {
        Self(from_fn(|band| self.0[(band + BY) % 3]))
    }
}

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl $name for Packed {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, u64::$method)
            }
        }
    };
}

operator!(Add, add);
operator!(BitAnd, bitand);
operator!(BitOr, bitor);

impl Not for Packed {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.map(u64::not)
    }
}
