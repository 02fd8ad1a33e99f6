use serde::{Deserialize, Deserializer, Serialize};

use crate::{Difficulty, Game};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Casual,
    Ranked,
}

/// `POST /api/lobbies` and `PATCH /api/lobbies/{code}`. What is left out keeps its value, or takes its
/// default in a new lobby or with a new game. Settings of other games are ignored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SettingsRequest {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<Mode>,
    /// 0-10; default 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 0, max = 10)))]
    pub countdown_s: Option<u8>,
    /// Sudoku: default `medium`. Giving one drops a brought puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    /// Sudoku, casual only: race this puzzle in the next match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle_id: Option<String>,
    /// Sudoku and match-3: 5-25, fractions allowed; default 10.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 5, max = 25)))]
    pub time_limit_min: Option<f64>,
    /// Sudoku: 0-10; default 3.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 0, max = 10)))]
    pub mistake_limit: Option<u8>,
    /// Territory: 5-600, or null for no clock. The default is none, or 60 when ranked.
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 5, max = 600)))]
    pub turn_limit_s: Option<Option<u16>>,
    /// Match-3: a built-in level's name; the first by default.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    /// Match-3, casual only: a level file's text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level_text: Option<String>,
}

/// Tells an explicit null from a missing field.
fn given<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Option<u16>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}
