//! The rules of Territory, and bots that play it.
//!
//! Three pieces in a row leave the board and claim their whole line. After [`TURNS`] turns the larger
//! territory wins.
//!
//! ```
//! use territory::{Cell, Player, Position};
//!
//! let mut position = Position::new();
//! for index in [39, 0, 40, 80, 41] {
//!     position.play(Cell::new(index).unwrap())?;
//! }
//! assert_eq!(position.score(Player::One), 9);
//! assert_eq!(position.to_move(), Player::Two);
//! # Ok::<(), territory::IllegalMove>(())
//! ```

pub mod bot;
mod cell;
mod lines;
mod player;
mod position;
#[cfg(test)]
mod tests;

pub use cell::Cell;
pub use player::{Outcome, Player};
pub use position::{IllegalMove, Position, TURNS, Turn};
