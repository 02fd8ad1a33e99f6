//! Sets of cells and of digits, a bit for each member.

use std::ops::{BitAnd, BitOr, Sub};

use crate::{Cell, Digit};

macro_rules! bit_set {
    ($set:ident, $bits:ty, $member:ty, $from_index:expr) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) struct $set($bits);

        impl $set {
            pub const EMPTY: Self = Self(0);

            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits)
            }

            pub const fn of(member: $member) -> Self {
                Self(1 << member.index())
            }

            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// The member, if there is exactly one.
            pub fn only(self) -> Option<$member> {
                self.iter().next().filter(|_| self.0 & self.0.wrapping_sub(1) == 0)
            }

            /// The members in ascending order.
            pub fn iter(self) -> impl Iterator<Item = $member> {
                let mut bits = self.0;
                std::iter::from_fn(move || {
                    let index = bits.trailing_zeros();
                    bits &= bits.checked_sub(1)?;
                    Some($from_index(index as _))
                })
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::EMPTY, |set, member| set | Self::of(member))
            }
        }

        impl BitAnd for $set {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl BitOr for $set {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl Sub for $set {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }
    };
}

bit_set!(CellSet, u128, Cell, Cell);
bit_set!(DigitSet, u16, Digit, Digit::from_index);

impl CellSet {
    pub const ALL: Self = Self::from_bits((1 << 81) - 1);

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl DigitSet {
    pub const ALL: Self = Self::from_bits(0o777);
}
