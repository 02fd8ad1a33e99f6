//! A match-3 board for play, races and replays. It follows the engine's events and computes no rule.
//!
//! ```ignore
//! let scene = use_scene(&position, &events_of_the_last_move, 1.0);
//! html! { <>{ scene.scoreboard() }<Board {scene} label="Ada's board" /></> }
//! ```
//!
//! The board is as wide as its parent, and no taller than `--board-size`.

pub mod art;
mod beat;
mod board;
mod built_in;
mod cell;
mod controls;
mod effects;
mod gesture;
mod grid;
mod instructions;
mod picture;
mod scene;
mod scoreboard;
mod sound;
pub mod words;

pub use board::{Board, Player};
pub use built_in::{level_name, level_tip};
pub use gesture::Gesture;
pub use grid::{CURSOR, Grid, Square};
pub use instructions::instructions;
pub use picture::picture;
pub use scene::{Scene, use_scene};
pub use scoreboard::{goals, scoreboard};
pub use sound::use_sound;
