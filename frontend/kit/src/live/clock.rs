use gloo::utils::window;

/// The server's time, told by a timer that the device's own date and time do not affect.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ServerClock {
    /// The server's time when this page's timer was at zero.
    origin: f64,
}

impl ServerClock {
    /// In Unix seconds.
    pub fn now(self) -> f64 {
        self.origin + page_seconds()
    }

    /// A reading can only be late, having waited on the network or in the room's log, so the most advanced wins.
    pub(super) fn observe(&mut self, server_time: f64) {
        self.origin = self.origin.max(server_time - page_seconds());
    }
}

fn page_seconds() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now() / 1_000.0)
}
