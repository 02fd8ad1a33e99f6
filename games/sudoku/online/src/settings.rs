use serde::{Deserialize, Serialize};

use crate::Difficulty;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SudokuSettings {
    pub difficulty: Difficulty,
    pub time_limit_min: f64,
    pub mistake_limit: u8,
    /// A brought puzzle, for the next match only.
    pub puzzle_id: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SudokuSettingsChange {
    /// Sudoku: default `medium`. Giving one drops a brought puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// Sudoku, casual only: race this puzzle in the next match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle_id: Option<String>,
    /// 5-25, fractions allowed; default 10.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 5, max = 25)))]
    pub time_limit_min: Option<f64>,
    /// Sudoku: 0-10; default 3.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 0, max = 10)))]
    pub mistake_limit: Option<u8>,
}
