//! Match-3 rules, levels, bots and the simulator that measures a level's difficulty.

mod board;
mod cell;
mod event;
mod goal;
mod moves;
mod snapshot;

pub use board::{Board, BoardError, MAX_SIDE, Pos};
pub use cell::{Cell, MAX_COLORS, Obstacle, Piece, Special};
pub use event::{Event, EventKind};
pub use goal::{Goal, GoalKind, GoalProgress};
pub use moves::{IllegalMove, Move};
pub use snapshot::{Snapshot, Status};
