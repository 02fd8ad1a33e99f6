//! Trying moves out on imagined refills.

use crate::engine::{Action, Bits, Layout, Refills, Silent, State};
use crate::rng::{Rng, Stream};

/// Enough for nearly every move; a longer one draws the rest afresh.
const REMEMBERED: usize = 128;
/// Colours are drawn ahead this many at a time.
const BATCH: usize = 16;

/// One imagined future. Every move tried on it meets the same refills, so they are drawn once and kept.
pub(super) struct Forecast {
    seed: u64,
    colors: [u8; REMEMBERED],
    known: usize,
    /// Stands after the known colours.
    ahead: Rng,
    /// Stands after the colours used by a move that outran the remembered ones.
    beyond: Rng,
    used: usize,
}

impl Forecast {
    pub fn new(bot_rng: &mut Rng) -> Self {
        let seed = bot_rng.seed();
        let ahead = Rng::new(seed, Stream::LookAhead);
        Self { seed, colors: [0; REMEMBERED], known: 0, beyond: ahead.clone(), ahead, used: 0 }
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
            rng.next_color(colors);
        }
        rng
    }

    #[cold]
    fn draw(&mut self, at: usize, colors: u8) -> u8 {
        if at < REMEMBERED {
            self.colors[at..at + BATCH].fill_with(|| self.ahead.next_color(colors));
            self.known += BATCH;
            return self.colors[at];
        }
        if at == REMEMBERED {
            self.beyond = self.ahead.clone();
        }
        self.beyond.next_color(colors)
    }
}

impl Refills for Forecast {
    #[inline]
    fn next_color(&mut self, colors: u8) -> u8 {
        let at = self.used;
        self.used += 1;
        if at < self.known { self.colors[at % REMEMBERED] } else { self.draw(at, colors) }
    }
}
