use protocol::{MatchId, Mode};
use serde::{Deserialize, Serialize};

use crate::Difficulty;

/// The reply to `POST /api/puzzles?difficulty=`, `GET /api/puzzles/{id}` and `POST /api/puzzles/import`.
/// The import's body is the file itself, and `?index=` (from 0) picks one of several puzzles in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Puzzle {
    pub id: String,
    pub difficulty: Difficulty,
    /// 81 integers, 0 for a blank.
    #[cfg_attr(feature = "schema", schemars(length(equal = 81)))]
    pub givens: Vec<u8>,
    pub created_at: String,
}

/// `POST /api/matches`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SoloRequest {
    /// A Sudoku to play alone. One of this, `ghost_of` and `pack_id` is needed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle_id: Option<String>,
    /// A finished race of any game, whose players are to be raced again on the same puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ghost_of: Option<MatchId>,
    /// Either is accepted; a solo match is never rated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<Mode>,
    /// Plays with no clock and no mistake limit, in place of a race's defaults.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice: Option<bool>,
}
