//! Territory as a room plays it.

mod daily;
mod duel;
pub mod open_table;

pub use duel::TerritoryDuel;
