//! Trying moves out on imagined refills.

use crate::engine::{Action, Bits, Layout, Outcome, State, Tape, try_all, try_one};
use crate::rng::{Rng, Stream};

/// One imagined future. Every move tried on it meets the same refills, so they are drawn once and kept.
pub(super) struct Forecast {
    tape: Tape,
}

impl Forecast {
    pub fn new(bot_rng: &mut Rng) -> Self {
        Self::seeded(bot_rng.seed())
    }

    pub fn seeded(seed: u64) -> Self {
        Self { tape: Tape::new(Rng::new(seed, Stream::LookAhead)) }
    }

    /// The position after a move, before any shuffle.
    #[inline]
    pub fn after<B: Bits>(&mut self, layout: &Layout<B>, state: &State<B>, action: Action) -> State<B> {
        try_one(layout, state, action, &mut self.tape)
    }

    /// Reports the outcome of each of several moves, more quickly than trying them one by one. See [`try_all`].
    #[inline(always)]
    pub fn after_each<B: Bits>(
        &mut self,
        layout: &Layout<B>,
        state: &State<B>,
        actions: &[Action],
        report: impl FnMut(Action, Outcome, &dyn Fn() -> bool),
    ) {
        layout.cpu.run(
            #[inline(always)]
            |cpu| try_all(cpu, layout, state, actions, &mut self.tape, report),
        );
    }
}
