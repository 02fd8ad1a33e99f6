//! Gridhall's wire types, shared by the server and the app. Each type names the routes that carry it.
//!
//! ```
//! use protocol::{ClientMessage, Move, MoveRequest};
//!
//! let play = Move { cell: Some(40), value: Some(7), ..Move::default() };
//! let message = ClientMessage::Move(MoveRequest { play, move_id: None, match_id: None });
//! assert_eq!(serde_json::to_string(&message)?, r#"{"type":"move","cell":40,"value":7}"#);
//! # Ok::<(), serde_json::Error>(())
//! ```
//!
//! Times in strings are ISO 8601 UTC, and times in numbers are Unix seconds. Seats count from 1.

mod account;
mod daily;
mod error;
mod games;
mod lobby;
mod matches;
mod message;
mod moves;
#[cfg(feature = "schema")]
pub mod openapi;
mod puzzle;
mod queue;
mod replay;
mod route;
mod settings;
mod stats;
mod table;

pub use account::*;
pub use daily::*;
pub use error::*;
pub use games::*;
pub use lobby::*;
pub use matches::*;
pub use message::*;
pub use moves::*;
pub use puzzle::*;
pub use queue::*;
pub use replay::*;
pub use route::*;
pub use settings::*;
pub use stats::*;
pub use table::*;

/// An opaque user id.
pub type UserId = String;
/// An opaque match id. It does not reveal its lobby's code.
pub type MatchId = String;
/// An event's position in its room's log.
pub type Seq = u64;
