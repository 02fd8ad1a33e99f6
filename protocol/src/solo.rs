//! Matches that one person starts, outside any lobby.

use serde::{Deserialize, Serialize};

use crate::{GameId, MatchId, MatchStatus, Mode};

/// What a match outside any lobby was started as.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Occasion {
    Daily {
        /// `YYYY-MM-DD`, in UTC.
        date: String,
        /// False if it was begun on a later day.
        counts: bool,
    },
    /// A race against the recorded players of another match.
    Ghosts { of: MatchId },
    /// It began with the board on which its player left another match.
    Continued { of: MatchId },
    /// A game against a built-in bot, from `POST /api/play`.
    Bot,
    /// The run whose ghost a challenge's recipient will race.
    Challenge,
    /// A race or one game of a pairing, in a tournament.
    Tournament { round: u8 },
}

/// The reply to `POST /api/matches`, `POST /api/matches/{id}/continue` and `POST /api/daily`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SoloMatch {
    pub id: MatchId,
    /// Null unless the request named one.
    pub puzzle_id: Option<String>,
    /// Always `casual`, whatever was asked for.
    pub mode: Mode,
    pub status: MatchStatus,
    pub started_at: String,
}

/// `POST /api/play`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PlayRequest {
    /// The site's first game unless given.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<GameId>,
}

/// The reply to `POST /api/play`: a match that has been dealt.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FoundMatch {
    pub match_id: MatchId,
    /// Its lobby's, if the opponent is a person. Null against ghosts or a bot.
    pub code: Option<String>,
}
