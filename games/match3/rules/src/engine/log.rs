//! Where the engine reports what happens. Play keeps the events; simulation never builds them.

use crate::{Event, EventKind};

pub(crate) trait Log {
    fn record<I: IntoIterator<Item = EventKind>>(&mut self, events: impl FnOnce() -> I);
    fn next_phase(&mut self);
}

/// Compiles to nothing.
pub(crate) struct Silent;

impl Log for Silent {
    #[inline]
    fn record<I: IntoIterator<Item = EventKind>>(&mut self, _: impl FnOnce() -> I) {}

    #[inline]
    fn next_phase(&mut self) {}
}

#[derive(Default)]
pub(crate) struct Recorder {
    pub events: Vec<Event>,
    phase: u16,
}

impl Log for Recorder {
    fn record<I: IntoIterator<Item = EventKind>>(&mut self, events: impl FnOnce() -> I) {
        self.events.extend(events().into_iter().map(|kind| Event { phase: self.phase, kind }));
    }

    fn next_phase(&mut self) {
        self.phase += 1;
    }
}
