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
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub settings: GameData,
}
