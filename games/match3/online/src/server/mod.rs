//! Match-3 as a room plays it.

mod levels;
mod race;
mod settings;
mod solo;

pub use levels::level_list;
pub use race::Match3Race;
