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

    /// The position after a move, before any shuffle.
    #[inline]
    pub fn after<B: Bits>(&mut self, layout: &Layout<B>, state: &State<B>, action: Action) -> State<B> {
        let mut next = *state;
        self.used = 0;
        next.play(layout, action, self, &mut Silent);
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
    fn draw<B: Bits>(&mut self, cells: B, colors: u8) -> [B; 8] {
        let first = self.used;
        self.used += cells.count() as usize;
        while self.drawn.len() < self.used {
            self.draw_ahead(colors);
        }
        let mut by_color = [B::NONE; 8];
        for (cell, color) in cells.singles().zip(&self.drawn[first..]) {
            by_color[usize::from(color % 8)] |= cell;
        }
        by_color
    }
}
