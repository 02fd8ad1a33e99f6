//! The bots' own ratings.

use serde::{Deserialize, Serialize};

use crate::{BotLevel, GameId, User};

/// `POST /api/ladder`. It lists a bot account as waiting, and has a built-in bot challenge it if a match is due.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LadderEntry {
    /// The games that it plays. None takes it off the list.
    #[cfg_attr(feature = "schema", schemars(length(max = 10)))]
    pub games: Vec<GameId>,
}

/// `GET /api/ladder?game=`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Ladder {
    /// The best 100 and the built-in bots, best first.
    pub rungs: Vec<Rung>,
    /// Up to 30 bot accounts that play this game and follow their channel now.
    pub online: Vec<User>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Rung {
    pub bot: User,
    /// Set for a built-in bot, whose rating never changes.
    pub bot_level: Option<BotLevel>,
    pub rating: i32,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}
