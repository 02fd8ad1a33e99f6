//! Draws a game of Territory, wherever it is played. A bundle that uses it imports `styles/index.css`.
//!
//! ```ignore
//! let scene = Scene::after([39, 0, 40, 80, 41]).unwrap();
//! html! { <>{ scoreboard(&scene.position, names) }<Board {scene} /></> }
//! ```

mod board;
mod commentary;
mod guide;
mod keys;
mod scene;
mod scoreboard;
mod sound;
mod table;
mod tile;

pub use board::Board;
pub use guide::guide;
pub use scene::{LastMove, Scene};
pub use scoreboard::scoreboard;
pub use table::{Seat, Table};
pub use tile::side_name;
