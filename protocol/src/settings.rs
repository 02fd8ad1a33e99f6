use serde::{Deserialize, Serialize};

use crate::{GameData, GameId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Casual,
    Ranked,
}

/// When a race is over, if its time has not run out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Ends {
    /// When the first player finishes.
    #[default]
    First,
    /// When all have finished or are out. Finishers are placed by time.
    All,
}

/// `POST /api/lobbies` and `PATCH /api/lobbies/{code}`. What is left out keeps its value, or takes its
/// default in a new lobby or with a new game. Settings of other games are ignored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SettingsRequest {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<GameId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mode: Option<Mode>,
    /// 0-10; default 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 0, max = 10)))]
    pub countdown_s: Option<u8>,
    /// For races; default `first`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ends: Option<Ends>,
    /// For games of turns; default 1. With 2, a second game follows with the sides swapped, and the scores over both decide.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = 2)))]
    pub games: Option<u8>,
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub settings: GameData,
}
