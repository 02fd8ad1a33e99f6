//! Match-3 rules, levels, bots and the simulator that measures a level's difficulty.
//!
//! ```
//! use match3::{Bot, BotKind, Game, Level, Status, builtin_levels, simulate};
//!
//! let level = Level::parse(builtin_levels()[0].text)?;
//! let mut game = Game::new(&level, 7);
//! let mut bot = Bot::new(BotKind::Greedy, 7);
//!
//! // A page needs no rules: it starts from a snapshot and follows the events.
//! let mut shown = game.snapshot().board;
//! while let Some(mv) = bot.choose(&game) {
//!     for event in game.play(mv)? {
//!         shown.apply(&event);
//!     }
//! }
//! assert_eq!(shown, game.snapshot().board);
//! assert_eq!(game.status(), Status::Won);
//!
//! assert!(simulate(&level, BotKind::Greedy, 1, 100).win_rate() > 0.9);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The features `serde` and `schema` add JSON and JSON Schema to the plain data types, and `zip` reads and writes
//! zips of level files.

mod board;
mod bot;
mod cell;
mod engine;
mod event;
mod fit;
mod game;
mod goal;
mod imagined;
mod lab;
mod level;
mod moves;
mod rng;
mod snapshot;

pub use board::{Board, BoardError, MAX_SIDE, Pos};
pub use bot::{Bot, BotKind, FittedBot, Improvement, Weights, improve};
pub use cell::{Cell, MAX_COLORS, Obstacle, Piece, Special};
pub use event::{Event, EventKind};
pub use fit::*;
pub use game::Game;
pub use goal::{Goal, GoalKind, GoalProgress};
pub use lab::*;
pub use level::*;
pub use moves::{IllegalMove, Move};
pub use snapshot::{Snapshot, Status};
