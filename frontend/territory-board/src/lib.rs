//! Draws a game of Territory, wherever it is played. A bundle that uses it imports `styles/index.css`.

mod board;
mod commentary;
mod guide;
mod keys;
mod scene;
mod scoreboard;
mod table;
mod tile;

pub use board::Board;
pub use guide::guide;
pub use scene::{LastMove, Scene};
pub use table::{Seat, Table};
pub use tile::{side, side_name};
