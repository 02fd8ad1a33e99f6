//! The random number streams. Their every draw is part of the rules: a level and a seed fix a game.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::RngCore;

/// What a generator is for. Each use has a PCG stream of its own, so one seed can serve them all.
#[derive(Clone, Copy)]
#[repr(u64)]
pub(crate) enum Stream {
    Board = 54,
    Bot = 0x5EED_BEEF,
    LookAhead = 0xF07E_C457,
    Evolver = 0xE7_01E5,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u64, stream: Stream) -> Self {
        Self(Pcg32::new(seed, stream as u64))
    }

    /// A uniform number under `n`, which must not be 0.
    #[inline]
    pub fn below(&mut self, n: u32) -> u32 {
        loop {
            let draw = self.0.next_u32();
            // The lowest 2^32 mod n draws would bias the result. The first test spares that division.
            if draw >= n || draw >= n.wrapping_neg() % n {
                return draw % n;
            }
        }
    }

    /// One of the items. Draws nothing if there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len() as u32) as usize])
    }

    /// A seed for another generator.
    pub fn seed(&mut self) -> u64 {
        let high = self.0.next_u32();
        u64::from(high) << 32 | u64::from(self.0.next_u32())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn streams_give_the_known_numbers() {
        let first_three = |seed, stream| {
            let mut rng = Rng::new(seed, stream);
            [(); 3].map(|()| rng.0.next_u32())
        };
        assert_eq!(first_three(42, Stream::Board), [0xa15c02b7, 0x7b47f409, 0xba1d3330]);
        assert_eq!(first_three(1, Stream::Board), [0x9b6bdda9, 0x0c31fc48, 0xce97f8ef]);
        assert_eq!(first_three(1, Stream::Bot), [0x01bcd075, 0xe11f69ed, 0xac4ffc66]);
    }

    #[test]
    fn biased_draws_are_skipped() {
        // 2^32 mod 0xc0000000 is 0x40000000, which is above this stream's first draw.
        assert_eq!(Rng::new(1, Stream::Bot).below(0xc000_0000), 0xe11f69ed - 0xc000_0000);
    }
}
