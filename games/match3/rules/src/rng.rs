//! The random number streams. Their every draw is part of the rules: a level and a seed fix a game.

#[cfg(target_arch = "x86_64")]
mod vector;

use crate::MAX_COLORS;

/// A set of colours, with one bit for each.
pub(crate) type Palette = u8;

/// `PICKS[r][palette]` is the palette's entry `r % size`. Every size divides 60, so a draw's remainder by that
/// constant decides the colour, and no division is left to do.
static PICKS: [[u8; 1 << MAX_COLORS]; 60] = {
    let mut table = [[0; _]; _];
    let mut palette = 1;
    while palette < 1 << MAX_COLORS {
        let (mut remainder, mut color) = (0, 0);
        while remainder < 60 {
            if palette >> color & 1 == 1 {
                table[remainder][palette] = color;
                remainder += 1;
            }
            color = (color + 1) % MAX_COLORS;
        }
        palette += 1;
    }
    table
};

/// What a generator is for. Each use has a PCG stream of its own, so one seed can serve them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stream {
    Board,
    Bot,
    LookAhead,
    Evolver,
}

const MULTIPLIER: u64 = 6_364_136_223_846_793_005;

const fn increment(stream: u64) -> u64 {
    2 * stream + 1
}

/// In the order of [`Stream`].
const INCREMENTS: [u64; 4] =
    [increment(54), increment(0x5EED_BEEF), increment(0xF07E_C457), increment(0xE7_01E5)];

/// PCG32 (XSH-RR). A library's would hide the state, which drawing eight numbers at once needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rng {
    state: u64,
    stream: Stream,
    #[cfg(target_arch = "x86_64")]
    stock: vector::Stock,
}

impl Rng {
    pub fn new(seed: u64, stream: Stream) -> Self {
        let mut rng = Self {
            state: seed.wrapping_add(INCREMENTS[stream as usize]),
            stream,
            #[cfg(target_arch = "x86_64")]
            stock: Default::default(),
        };
        rng.draw();
        rng
    }

    #[inline(always)]
    fn draw(&mut self) -> u32 {
        #[cfg(target_arch = "x86_64")]
        self.stock.discard();
        let state = self.state;
        self.state = state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENTS[self.stream as usize]);
        (((state >> 18 ^ state) >> 27) as u32).rotate_right((state >> 59) as u32)
    }

    /// A uniform number under `n`, which must not be 0.
    #[inline]
    pub fn below(&mut self, n: u32) -> u32 {
        loop {
            let draw = self.draw();
            if draw >= n || is_fair(draw, n) {
                return draw % n;
            }
        }
    }

    /// Entry `below(size)` of a palette that is not empty.
    #[inline(always)]
    pub fn color(&mut self, palette: Palette) -> u8 {
        loop {
            let draw = self.draw();
            if draw >= MAX_COLORS.into() || is_fair(draw, palette.count_ones()) {
                return PICKS[(draw % 60) as usize][usize::from(palette) % (1 << MAX_COLORS)];
            }
        }
    }

    /// One of the items. Draws nothing if there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len() as u32) as usize])
    }

    /// A seed for another generator.
    pub fn seed(&mut self) -> u64 {
        let high = self.draw();
        u64::from(high) << 32 | u64::from(self.draw())
    }
}

/// The lowest 2^32 mod n draws would bias a remainder by `n`. A draw of `n` or more need not ask.
#[cold]
#[inline]
fn is_fair(draw: u32, n: u32) -> bool {
    draw >= n.wrapping_neg() % n
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn streams_give_the_known_numbers() {
        let first_three = |seed, stream| {
            let mut rng = Rng::new(seed, stream);
            [(); 3].map(|()| rng.draw())
        };
        assert_eq!(first_three(42, Stream::Board), [0xa15c02b7, 0x7b47f409, 0xba1d3330]);
        assert_eq!(first_three(1, Stream::Board), [0x9b6bdda9, 0x0c31fc48, 0xce97f8ef]);
        assert_eq!(first_three(1, Stream::Bot), [0x01bcd075, 0xe11f69ed, 0xac4ffc66]);
    }

    #[test]
    fn streams_are_those_of_the_pcg_library() {
        use rand_pcg::rand_core::RngCore;
        let streams = [
            (Stream::Board, 54),
            (Stream::Bot, 0x5EED_BEEF),
            (Stream::LookAhead, 0xF07E_C457),
            (Stream::Evolver, 0xE7_01E5),
        ];
        for (stream, number) in streams {
            let (mut ours, mut theirs) = (Rng::new(u64::MAX, stream), rand_pcg::Pcg32::new(u64::MAX, number));
            assert!((0..100).all(|_| ours.draw() == theirs.next_u32()), "{stream:?}");
        }
    }

    #[test]
    fn a_color_is_an_entry_of_its_palette_as_pick_would_choose() {
        let (mut one, mut other) = (Rng::new(1, Stream::Board), Rng::new(1, Stream::Board));
        for palette in (1..1 << MAX_COLORS).cycle().take(50_000) {
            let members: Vec<u8> = (0..MAX_COLORS).filter(|color| palette >> color & 1 == 1).collect();
            assert_eq!(Some(one.color(palette)), other.pick(&members));
        }
    }

    #[test]
    fn biased_draws_are_skipped() {
        // 2^32 mod 0xc0000000 is 0x40000000, which is above this stream's first draw.
        assert_eq!(Rng::new(1, Stream::Bot).below(0xc000_0000), 0xe11f69ed - 0xc000_0000);
    }
}
