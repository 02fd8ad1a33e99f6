//! The rules, on bit planes. One implementation serves play, the bots and the simulator: it is generic
//! over the word that holds the board ([`Bits`]) and over whether events are kept ([`Log`]). The steps that
//! need only a [`Plane`] also run on several boards at once.

mod bits;
mod box_memory;
mod cpu;
mod deal;
mod gravity;
mod grid;
#[cfg(target_arch = "x86_64")]
mod lanes;
mod layout;
mod legal;
mod lines;
mod log;
mod matches;
mod outcome;
mod planes;
mod refills;
mod shuffle;
mod specials;
mod state;
#[cfg(test)]
mod tests;
mod trials;
mod turn;

pub(crate) use bits::{Bits, Plane, Wide};
pub(crate) use cpu::Cpu;
pub(crate) use grid::Grid;
pub(crate) use layout::Layout;
pub(crate) use legal::{Action, Legal, check};
pub(crate) use log::{Log, Recorder, Silent};
pub(crate) use outcome::Outcome;
pub(crate) use planes::Planes;
pub(crate) use refills::{Refills, Tape};
pub(crate) use state::State;
pub(crate) use trials::{try_all, try_one};
