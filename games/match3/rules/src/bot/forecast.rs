//! Trying moves out on imagined refills.

use crate::engine::{Action, Bits, Layout, Refills, Silent, State};
use crate::rng::{Rng, Stream};

/// Colours are drawn ahead this many at a time.
const BATCH: usize = 8;

/// One imagined future. Every move tried on it meets the same refills, so they are drawn once and kept.
pub(super) struct Forecast {
    seed: u64,
    rng: Rng,
    drawn: Vec<u8>,
    used: usize,
}

impl Forecast {
    pub fn new(bot_rng: &mut Rng) -> Self {
        let seed = bot_rng.seed();
        Self { seed, rng: Rng::new(seed, Stream::LookAhead), drawn: Vec::with_capacity(16 * BATCH), used: 0 }
    }

    /// Plays a move, leaving out any shuffle.
    #[inline]
    pub fn play<B: Bits>(&mut self, layout: &Layout<B>, state: &mut State<B>, action: Action) {
        self.used = 0;
        state.play(layout, action, self, &mut Silent);
    }

    /// The position after a move, before any shuffle.
    #[inline]
    pub fn after<B: Bits>(&mut self, layout: &Layout<B>, state: &State<B>, action: Action) -> State<B> {
        let mut next = *state;
        self.play(layout, &mut next, action);
        next
    }

    /// The generator as the last move left it.
    pub fn generator(&self, colors: u8) -> Rng {
        let mut rng = Rng::new(self.seed, Stream::LookAhead);
        for _ in 0..self.used {
            rng.below(colors.into());
        }
        rng
    }

    #[cold]
    fn draw_ahead(&mut self, colors: u8) {
        self.drawn.extend([(); BATCH].map(|()| self.rng.below(colors.into()) as u8));
    }
}

impl Refills for Forecast {
    #[inline]
    fn next_color(&mut self, colors: u8) -> u8 {
        if self.used == self.drawn.len() {
            self.draw_ahead(colors);
        }
        self.used += 1;
        self.drawn[self.used - 1]
    }
}
