use protocol::{Named, Progress, UserId};
use serde::{Deserialize, Serialize};

use crate::Difficulty;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SudokuSetup {
    pub difficulty: Difficulty,
    /// 81 digits, 0 for a blank.
    pub givens: String,
    /// 81 digits.
    pub solution: String,
    pub time_limit_s: Option<f64>,
    pub mistake_limit: Option<u8>,
    /// On a site with daily shares, what ends a practice game although it shows no limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice_mistake_limit: Option<u8>,
    pub hints_allowed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SudokuView {
    pub difficulty: Difficulty,
    /// 81 integers, 0 for a blank. All 0 in the countdown, and for a spectator until the end.
    #[cfg_attr(feature = "schema", schemars(length(equal = 81)))]
    pub givens: Vec<u8>,
    pub blank_count: u8,
    /// 81 integers: the viewer's correct entries, else 0.
    #[cfg_attr(feature = "schema", schemars(length(equal = 81)))]
    pub board_state: Vec<u8>,
    pub mistakes: u32,
    pub eliminated_user_ids: Vec<UserId>,
    /// Null in practice.
    pub time_limit_s: Option<f64>,
    /// Null in practice.
    pub mistake_limit: Option<u8>,
    /// Whether the app offers hints: in solo matches, but not the daily puzzle.
    pub hints_allowed: bool,
    /// Every player but the viewer.
    pub participants_state: Vec<SudokuParticipant>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SudokuParticipant {
    pub user_id: UserId,
    pub username: String,
    pub cells_correct: u32,
    pub mistakes: u32,
    /// Set for a recording.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ghost: bool,
    /// Their entries, once the match is over or the viewer has finished.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board_state: Option<Vec<u8>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SudokuOutcome {
    pub cell: u8,
    pub value: u8,
    pub correct: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SudokuProgress {
    pub cells_correct: u32,
    pub mistakes: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum SudokuNews {
    /// In a race, to all after each counted move.
    Progress(Progress<SudokuProgress>),
    /// In Sudoku, to all when a player makes too many mistakes.
    PlayerEliminated(Named),
}

/// The `details` of an entry in a user's history. They are null for a match of another game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SudokuHistoryDetails {
    pub difficulty: Option<Difficulty>,
    pub cells_given: Option<u32>,
    pub cells_correct: Option<u32>,
}

/// What is said of a daily Sudoku before it is played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SudokuDailyDetails {
    /// Sudoku only.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
}
