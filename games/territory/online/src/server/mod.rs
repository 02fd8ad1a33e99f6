//! Territory as a room plays it.

mod clock;
mod daily;
mod duel;
pub mod open_table;

pub use duel::TerritoryDuel;
