//! Draws a game of Territory, wherever it is played. A bundle that uses it imports `styles/index.css`.
//!
//! ```ignore
//! let scene = Scene::after([39, 0, 40, 80, 41]).unwrap();
//! html! { <>{ scoreboard(&scene.position, names) }<Board {scene} /></> }
//! ```

mod board;
mod keys;
mod scene;
mod scoreboard;
mod tile;

pub use board::Board;
pub use scene::{LastMove, Scene};
pub use scoreboard::scoreboard;
