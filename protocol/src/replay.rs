use serde::{Deserialize, Serialize};

use crate::{GameData, GameId, MatchEnd, MatchId, MatchPlayer, Mode, Occasion, Seat, UserId};

/// `GET /api/matches/{id}/replay`: public, and kept after the room is gone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Replay {
    pub match_id: MatchId,
    pub mode: Mode,
    pub started_at: f64,
    /// In seat order, under today's names.
    pub players: Vec<MatchPlayer>,
    /// Every counted move and resignation, in the order played.
    pub moves: Vec<ReplayMove>,
    pub result: MatchEnd,
    #[serde(default)]
    pub occasion: Option<Occasion>,
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub game: GameId,
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub setup: GameData,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ReplayMove {
    #[serde(rename = "type")]
    pub kind: ReplayMoveKind,
    pub seat: Seat,
    pub user_id: UserId,
    /// Milliseconds since `started_at`.
    pub time_ms: u64,
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub play: GameData,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ReplayMoveKind {
    Move,
    Resign,
}
