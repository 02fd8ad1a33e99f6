use serde::{Deserialize, Serialize};

use crate::{MatchId, MoveOutcome};

/// A move in any game. Sudoku reads `cell` and `value`, Territory `cell`, and match-3 `from` and `to`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Move {
    /// Sudoku and Territory: `row * 9 + column`, from 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 0, max = 80)))]
    pub cell: Option<u8>,
    /// Sudoku: the digit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = 9)))]
    pub value: Option<u8>,
    /// Match-3: `[x, y]`, from 0 at the top left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<[u8; 2]>,
    /// Match-3: the neighbour to swap with. A tap has none.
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
