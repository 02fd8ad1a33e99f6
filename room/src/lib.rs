//! A room is a lobby and the matches played from it. This crate is that room as a pure state machine: it is
//! given the time and its seeds, and hands back [`Record`]s to store, from which it can be rebuilt.
//!
//! ```
//! use protocol::{SettingsRequest, User, UserKind};
//! use room::{Draw, Limits, Opening, Room, Settings};
//!
//! let guest = |id: &str| User { id: id.into(), username: id.into(), display_name: id.into(), kind: UserKind::Guest };
//! let limits = Limits::default();
//! let settings = Settings::new(&SettingsRequest::default(), None, &limits)?;
//! let opening = Opening::lobby("room".into(), "ABCD2345".into(), "https://example.com".into());
//! let mut room = Room::open(opening, guest("host"), settings, limits, 0)?;
//! room.join(guest("friend"), 1_000)?;
//! room.start("host", Draw { match_id: "first".into(), seed: 1, bot_seed: 2 }, &[], 2_000)?;
//!
//! let rows: Vec<String> = room.take_unsaved().iter().map(|record| record.to_json()).collect();
//! let rebuilt = Room::load(rows, limits)?.expect("there are rows");
//! assert_eq!(rebuilt.lobby_view(None), room.lobby_view(None));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod archive;
mod change;
mod games;
mod limits;
mod lobby;
mod log;
mod matches;
pub mod open_table;
mod presence;
pub mod queue;
mod rating;
mod result;
mod room;
mod settings;
pub mod time;

pub use archive::{ArchivedMatch, ArchivedPlayer};
pub use change::{LoadError, Record};
pub use games::SolvedPuzzle;
pub use limits::Limits;
pub use lobby::Opening;
pub use log::{Channel, LoggedEvent, RawEvent};
pub use rating::STARTING_RATING;
pub use room::{Answer, Draw, RatedUser, Room, Solo};
pub use settings::Settings;
