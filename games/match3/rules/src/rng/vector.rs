//! Drawing colours ahead of need, eight at a time.

use fearless_simd::prelude::*;
use fearless_simd::{Avx2, f32x8, i32x8, u32x8, u64x4};

use super::{INCREMENTS, MULTIPLIER, Rng};

const WIDTH: usize = 8;
/// How many numbers are drawn ahead.
const STOCK: usize = 24;

/// After `k` steps, a state has become `FACTORS[k] * state + TERMS[stream][k]`.
static FACTORS: [u64; STOCK + 1] = orbit(1, 0);
static TERMS: [[u64; STOCK + 1]; 4] =
    [orbit(0, INCREMENTS[0]), orbit(0, INCREMENTS[1]), orbit(0, INCREMENTS[2]), orbit(0, INCREMENTS[3])];

const fn orbit(start: u64, increment: u64) -> [u64; STOCK + 1] {
    let (mut states, mut step) = ([start; _], 0);
    while step < STOCK {
        states[step + 1] = states[step].wrapping_mul(MULTIPLIER).wrapping_add(increment);
        step += 1;
    }
    states
}

/// What a generator's next calls of `below(n)` would give, as the three planes of the binary digits.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stock {
    digits: [u64; 3],
    count: u32,
    n: u32,
}

impl Stock {
    #[inline(always)]
    pub fn discard(&mut self) {
        self.count = 0;
    }

    /// Empty in the rare case that a draw might have to be skipped.
    #[inline(always)]
    fn draw(simd: Avx2, rng: &Rng, n: u32) -> Self {
        let mut stock = Self { digits: [0; 3], count: STOCK as u32, n };
        for first in (0..STOCK).step_by(WIDTH) {
            let (low, high) = (four_states(simd, rng, first), four_states(simd, rng, first + 4));
            let mixed = ((low >> 18 ^ low) >> 27).narrow((high >> 18 ^ high) >> 27);
            let turn = (low >> 59).narrow(high >> 59);
            let draws = mixed >> turn | mixed << ((32 - turn) & 31);
            if draws.simd_lt(n).any_true() {
                stock.discard();
            }
            let remainders = remainders(draws, n);
            for (digit, plane) in stock.digits.iter_mut().enumerate() {
                *plane |= (remainders << (31 - digit as u32)).simd_lt(0).to_bitmask() << first;
            }
        }
        stock
    }
}

/// A stock changes no result, so it does not set two generators apart.
impl PartialEq for Stock {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Stock {}

impl Rng {
    /// `count` results of `below(n)`, for `n` of 1 to 6, as the three planes of their binary digits. Any bits above
    /// them mean nothing. Draws nothing, and gives `None`, if they have to be drawn one by one.
    #[inline(always)]
    pub fn digits_below(&mut self, simd: Avx2, count: u32, n: u32) -> Option<[u64; 3]> {
        if count > self.stock.count || n != self.stock.n {
            self.restock(simd, n);
        }
        self.stock.count = self.stock.count.checked_sub(count)?;
        let (digits, steps) = (self.stock.digits, count as usize);
        self.stock.digits = digits.map(|plane| plane >> count);
        self.state = self.state.wrapping_mul(FACTORS[steps]).wrapping_add(TERMS[self.stream as usize][steps]);
        Some(digits)
    }

    #[inline(never)]
    fn restock(&mut self, simd: Avx2, n: u32) {
        simd.vectorize(
            #[inline(always)]
            move || self.stock = Stock::draw(simd, self, n),
        );
    }
}

/// The generator's states from `steps` ahead.
#[inline(always)]
fn four_states(simd: Avx2, rng: &Rng, steps: usize) -> u64x4<Avx2> {
    let (factors, terms) = (&FACTORS[steps..][..4], &TERMS[rng.stream as usize][steps..][..4]);
    u64x4::from_slice(simd, factors) * rng.state + u64x4::from_slice(simd, terms)
}

#[inline(always)]
fn remainders(draws: u32x8<Avx2>, n: u32) -> i32x8<Avx2> {
    // 2^16 and 16 leave the same remainder by 60, which `n` divides. What is left is small enough for an `f32`.
    let small = ((draws & 0xFFFF) + (draws >> 16 << 4)).cast_signed();
    let quotients: i32x8<_> = ((small.to_float::<f32x8<_>>() + 0.5) * (1.0 / n as f32)).to_int();
    small - quotients * n as i32
}

#[cfg(test)]
mod tests {
    use fearless_simd::Level;

    use super::*;
    use crate::rng::Stream;

    #[test]
    fn the_digits_are_those_of_single_draws() {
        let Some(simd) = Level::new().as_avx2() else { return };
        let (mut together, mut singly) = (Rng::new(1, Stream::Board), Rng::new(1, Stream::Board));
        for round in 0..4000 {
            let (count, n) = (round % 25, 1 + round / 50 % 6);
            if round % 7 == 0 {
                assert_eq!(together.below(100), singly.below(100));
            }
            let planes = together.digits_below(simd, count, n).unwrap();
            for place in 0..count {
                let number: u64 = (0..3).map(|digit| (planes[digit] >> place & 1) << digit).sum();
                assert_eq!(number, u64::from(singly.below(n)));
            }
            assert_eq!(together, singly);
        }
    }

    #[test]
    fn a_draw_that_may_be_biased_is_left_to_single_draws() {
        let Some(simd) = Level::new().as_avx2() else { return };
        // This state draws 0.
        let mut rng = Rng { state: 1, ..Rng::new(0, Stream::Board) };
        assert_eq!((rng.digits_below(simd, 3, 5), rng.state), (None, 1));
    }
}
