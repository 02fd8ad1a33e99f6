//! A room is a lobby and the matches played from it. This crate is that room as a pure state machine: it is
//! given the time and its seeds, and hands back [`Record`]s to store, from which it can be rebuilt.
//!
//! It names no game. A game implements [`Game`], and the server hands each [`Room`] its [`GameList`].

mod any_game;
mod archive;
mod bots;
mod cache;
pub mod challenge;
mod config;
pub mod daily;
mod deal;
pub mod early_exits;
mod eligibility;
mod fixture;
mod form;
mod game;
mod game_list;
pub mod input;
pub mod ladder;
mod limits;
mod lobby;
mod log;
mod matches;
mod names;
mod pair;
mod presence;
pub mod queue;
mod rating;
mod record;
mod recording;
mod report;
mod result;
mod room;
mod seat_index;
mod settings;
mod solo;
mod solo_rules;
pub mod talk;
pub mod time;
pub mod tournament;

pub use any_game::{Listing, MatchSize, TaggedData};
pub use archive::{ArchivedMatch, ArchivedPlayer};
pub use bots::{BOT_LEVELS, built_in_bot, built_in_level};
pub use cache::{CacheKey, RoomCache};
pub use config::RoomConfig;
pub use deal::{Arranger, MatchSeeds};
pub use fixture::Fixture;
pub use form::{Form, PastResult};
pub use game::{BotTurn, Game, NothingBrought, Performance, Played, SettingsUpdate, Visibility};
pub use game_list::GameList;
pub use limits::Limits;
pub use lobby::RoomIdentity;
pub use log::{Channel, LoggedEvent, RawEvent};
pub use names::without_number;
pub use rating::{RatedUser, STARTING_RATING};
pub use record::{LoadError, Record};
pub use report::MatchReport;
pub use result::apply_recorded_ratings;
pub use room::{Answer, Arrangement, Bulletin, Entrant, FinishedMatch, Page, Room, StoredRows};
pub use settings::Settings;
pub use solo::SoloDeal;
pub use solo_rules::{DailyRules, DailyTerms, Position, PuzzleFacts, RaceRules};
