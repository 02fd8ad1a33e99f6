//! What came of trying a move.

use super::State;
use crate::Status;

/// The figures of a [`State`] that a move is judged by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Outcome {
    pub status: Status,
    pub shortfall: u64,
    pub specials_created: u32,
    pub cleared: u32,
}

impl<B> From<&State<B>> for Outcome {
    #[inline(always)]
    fn from(&State { status, shortfall, specials_created, cleared, .. }: &State<B>) -> Self {
        Self { status, shortfall, specials_created, cleared }
    }
}
