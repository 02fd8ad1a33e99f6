//! The rules, on bit planes. One implementation serves play, the bots and the simulator: it is generic
//! over the word that holds the board ([`Bits`]) and over whether events are kept ([`Log`]).

mod bits;
mod deal;
mod gravity;
mod layout;
mod legal;
mod lines;
mod log;
mod matches;
mod planes;
mod shuffle;
mod specials;
mod state;
#[cfg(test)]
mod tests;
mod turn;

pub(crate) use bits::{Bits, Wide};
pub(crate) use gravity::Refills;
pub(crate) use layout::Layout;
pub(crate) use legal::{Action, Legal, check};
pub(crate) use log::{Log, Recorder, Silent};
pub(crate) use planes::Planes;
pub(crate) use state::State;
