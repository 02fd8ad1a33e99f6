//! Measuring a level's difficulty, and changing the level until that is as wanted.
//!
//! Nothing here starts a thread. [`simulate`] plays a run of seeds, the caller spreads such runs over its
//! threads or workers and merges the [`Totals`], and [`tune`] and [`evolve`] ask the caller to measure.

mod csv;
mod evolve;
mod mutation;
mod simulate;
mod tester;
mod totals;
mod tune;
mod win_range;

pub use csv::{CSV_HEADER, csv_cell, csv_row};
pub use evolve::{EVOLVE_GAMES, Evolution, EvolveStep, evolve};
pub use mutation::Mutation;
pub use simulate::{SIMULATE_GAMES, simulate};
pub use tester::Tester;
pub use totals::{GoalTotals, Totals};
pub use tune::{TUNE_GAMES, TuneFailure, Tuning, tune};
pub use win_range::WinRange;
