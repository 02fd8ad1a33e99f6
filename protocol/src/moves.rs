use serde::{Deserialize, Serialize};

use crate::{GameData, GameId, MatchId};

/// A `move` message, and the body of `POST /api/matches/{id}/moves`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MoveRequest {
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub play: GameData,
    /// A repeat returns the first answer and changes nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub move_id: Option<MoveId>,
    /// On a lobby's socket, keeps a resent move out of the next match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub match_id: Option<MatchId>,
}

/// The client's name for a move, unique to its seat and match: up to 64 characters, or an integer.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub enum MoveId {
    Text(String),
    Number(i64),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MoveResult {
    pub move_id: Option<MoveId>,
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub game: GameId,
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub outcome: GameData,
}
