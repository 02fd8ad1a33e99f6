//! A room as it is now, kept current by its connection.

mod action;
mod clock;
mod hook;
mod live_game;
mod live_match;
mod own;
mod room_state;
mod tournament;

pub use self::action::use_room_action;
pub use self::clock::ServerClock;
pub use self::hook::{Live, use_live};
pub use self::live_game::{GameAnswer, LiveGame, use_answers};
pub(crate) use self::live_match::GameEvent;
pub use self::live_match::{Answer, LiveMatch};
pub use self::own::{OwnFeed, spread_news, use_news_count, use_own_feed};
pub use self::tournament::{LiveTournament, use_tournament};
pub use crate::connection::{Channel, Link};
