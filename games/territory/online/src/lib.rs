//! Territory online: its wire types and, with the feature `server`, the duel as a room plays it.

mod duel;
mod game;
mod moves;
#[cfg(feature = "server")]
pub mod server;
mod settings;
mod table;

pub use duel::*;
pub use game::*;
pub use moves::*;
pub use settings::*;
pub use table::*;
