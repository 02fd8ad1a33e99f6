//! One lasting connection to a room: a socket where that works, and polling where it does not.
//!
//! Each attempt opens with the room's whole state, so nothing depends on what an earlier one missed. A move
//! waits in the outbox until it is answered, and is sent again under the same id after each such opening.
//!
//! `machine` makes every decision and knows no browser. `driver` gives it its inputs and carries out its effects.

mod conversation;
mod driver;
mod machine;
mod outbox;
mod poll_attempt;
mod socket;
mod socket_attempt;
#[cfg(test)]
mod tests;
mod vocabulary;

pub(crate) use driver::Connection;
pub(crate) use vocabulary::Update;
pub use vocabulary::{Channel, Link};
