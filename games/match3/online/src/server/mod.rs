//! Match-3 as a room plays it.

pub mod counting;
mod levels;
pub mod packs;
mod race;
pub mod report;
mod settings;
mod solo;

pub use levels::level_list;
pub use race::Match3Race;
