//! Match-3 online: its wire types and, with the feature `server`, the race as a room plays it.

mod game;
mod levels;
mod moves;
pub mod packs;
mod race;
#[cfg(feature = "server")]
pub mod server;
mod settings;

pub use game::*;
pub use levels::*;
pub use moves::*;
pub use race::*;
pub use settings::*;
