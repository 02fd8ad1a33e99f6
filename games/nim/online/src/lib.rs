//! Nim, a game that exists only in tests: two players take 1 to 3 sticks from a pile in turn, and whoever
//! takes the last one wins. `docs/adding-a-game.md` walks through it.

#[cfg(feature = "server")]
pub mod server;
mod wire;

pub use wire::*;
