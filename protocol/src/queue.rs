use serde::{Deserialize, Deserializer, Serialize};

use crate::{Ends, GameId, MatchId, Mode};

/// `POST /api/queue`. A user has one ticket, so this replaces any other that is still waiting.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct QueueRequest {
    #[serde(default, deserialize_with = "not_null", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "GameId"))]
    pub game: Option<GameId>,
    #[serde(default)]
    pub mode: Mode,
    /// A race runs until all are done only if all of its players asked for that. The default is `first`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ends: Option<Ends>,
    /// A game of turns is played as a pair only if both players asked for 2. The default is 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = 2)))]
    pub games: Option<u8>,
}

fn not_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<GameId>, D::Error> {
    GameId::deserialize(deserializer).map(Some)
}

/// The reply to `POST /api/queue`; to `GET /api/queue?wait=SECONDS` (at most 25), which keeps the ticket
/// alive; to `DELETE /api/queue`, which cancels it unless it is already matched; and to
/// `POST /api/queue/bot`, which trades it for a casual match against a built-in bot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "status", rename_all = "snake_case")]
pub enum Ticket {
    /// Never queued, cancelled, or dropped for not polling.
    None,
    Waiting {
        game: GameId,
        mode: Mode,
        waited_s: u32,
        /// Nobody has come for a while, so the app offers a bot.
        bot_offered: bool,
        /// Seconds until the caller can be paired, if they have kept leaving ranked matches early. Otherwise 0.
        #[serde(default)]
        held_s: u32,
    },
    /// Seated in this lobby, whose match has been started.
    Matched { code: String, match_id: MatchId },
}
