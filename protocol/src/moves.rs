use serde::{Deserialize, Serialize};

use crate::{MatchId, MoveOutcome};

/// A move in any game. Sudoku reads `cell` and `value`, Territory `cell`, and match-3 `from` and `to`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Move {
    /// 0-80, row by row.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cell: Option<u8>,
    /// 1-9.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub value: Option<u8>,
    /// `[x, y]`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<[u8; 2]>,
    /// `[x, y]`; a tap has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<[u8; 2]>,
}

/// A `move` message, and the body of `POST /api/matches/{id}/moves`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MoveRequest {
    #[serde(flatten)]
    pub play: Move,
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
    #[serde(flatten)]
    pub outcome: MoveOutcome,
}
