//! Lanes in the processor's vector registers.

use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u64x4};

use super::{Lanes, PerBox};

impl<S: Simd> Lanes for u16x16<S> {
    #[inline(always)]
    fn store(self) -> PerBox {
        self.into()
    }

    #[inline(always)]
    fn same_as(self, other: Self) -> bool {
        self.simd_eq(other).all_true()
    }

    #[inline(always)]
    fn where_empty(self) -> Self {
        self.simd_eq(0).to_vector().bitcast()
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self - 1)
    }

    #[inline(always)]
    fn along_band<const BY: usize>(self) -> Self {
        let sets = self.store();
        Self::from_fn(self.simd, |lane| sets[lane / 4 * 4 + rotate(lane % 4, BY)])
    }

    #[inline(always)]
    fn along_stack<const BY: usize>(self) -> Self {
        let bands: u64x4<S> = self.bitcast();
        u64x4::from_fn(self.simd, |band| bands[rotate(band, BY)]).bitcast()
    }
}

/// Goes round the three bands or stacks, and leaves the spare fourth where it is.
const fn rotate(index: usize, by: usize) -> usize {
    if index < 3 { (index + by) % 3 } else { index }
}
