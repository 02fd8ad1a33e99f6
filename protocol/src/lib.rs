//! The wire types that belong to no game, shared by the server and the app. Each type names the routes that
//! carry it. Whatever differs by game travels as [`GameData`], which that game reads with its [`GameTypes`].
//!
//! ```
//! use protocol::{ClientMessage, GameData, MoveRequest};
//!
//! let play = GameData::of(&serde_json::json!({ "cell": 40 }));
//! let message = ClientMessage::Move(MoveRequest { play, move_id: None, match_id: None });
//! assert_eq!(serde_json::to_string(&message)?, r#"{"type":"move","cell":40}"#);
//! # Ok::<(), serde_json::Error>(())
//! ```
//!
//! Times in strings are ISO 8601 UTC, and times in numbers are Unix seconds. Seats count from 1.

mod account;
mod challenge;
mod console;
mod daily;
mod error;
mod game;
mod game_data;
mod ghosts;
mod ids;
mod ladder;
mod lobby;
mod matches;
mod message;
mod moves;
mod own_channel;
mod phrase;
mod progress;
mod push;
mod queue;
mod replay;
mod report;
mod rivals;
mod route;
mod settings;
mod site;
mod solo;
mod stats;
mod tournament;
mod unrated;
mod user;

pub use account::*;
pub use challenge::*;
pub use console::*;
pub use daily::*;
pub use error::*;
pub use game::*;
pub use game_data::*;
pub use ghosts::*;
pub use ids::*;
pub use ladder::*;
pub use lobby::*;
pub use matches::*;
pub use message::*;
pub use moves::*;
pub use own_channel::*;
pub use phrase::*;
pub use progress::*;
pub use push::*;
pub use queue::*;
pub use replay::*;
pub use report::*;
pub use rivals::*;
pub use route::*;
pub use settings::*;
pub use site::*;
pub use solo::*;
pub use stats::*;
pub use tournament::*;
pub use unrated::*;
pub use user::*;
