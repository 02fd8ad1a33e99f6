//! Asking one person, or one bot, for a game.

use serde::{Deserialize, Serialize};

use crate::{GameData, GameId, MatchId, Mode, SettingsRequest, User};

pub type ChallengeId = String;

/// `POST /api/challenges`. Two bots that give no setting but `game` play for the ladder, on its terms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ChallengeRequest {
    #[serde(flatten)]
    pub options: ChallengeOptions,
    #[serde(flatten)]
    pub settings: SettingsRequest,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ChallengeOptions {
    /// A username, in any case.
    #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 64)))]
    pub to: String,
    /// For a casual race: the caller plays at once and alone, and the other races that recording later.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ghost: Option<bool>,
}

/// The reply to `POST /api/challenges`, and an entry of `GET /api/challenges`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Challenge {
    pub id: ChallengeId,
    pub from: User,
    pub to: User,
    pub game: GameId,
    pub mode: Mode,
    /// 2 for a pair of games.
    pub games: u8,
    /// The game's own settings, as a lobby has them.
    #[cfg_attr(feature = "schema", schemars(with = "serde_json::Map<String, serde_json::Value>"))]
    pub settings: GameData,
    pub pace: Pace,
    /// Whether it counts for the bots' ladder.
    pub is_ladder: bool,
    pub expires_at: String,
    /// Set once there is a match to play: the accepted one, or in a reply to its sender the run that makes the ghost.
    pub match_id: Option<MatchId>,
    /// That match's lobby, if it has one.
    pub code: Option<String>,
}

/// When the two play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    /// Together, as soon as it is accepted.
    Live,
    /// By turns that last for days.
    Slow,
    /// One after the other.
    Ghost,
}

/// An entry of `GET /api/games?mode=`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GameDefaults {
    pub game: GameId,
    /// The game's own settings when none is given.
    #[cfg_attr(feature = "schema", schemars(with = "serde_json::Map<String, serde_json::Value>"))]
    pub settings: GameData,
}
