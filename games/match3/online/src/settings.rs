use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Match3Settings {
    /// A built-in level's name, or null for a brought level.
    pub level: Option<String>,
    /// A brought level's text.
    pub level_text: Option<String>,
    pub level_title: String,
    /// The pack that the level is from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack_id: Option<String>,
    /// Its place there, from 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack_level: Option<u32>,
    pub time_limit_min: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Match3SettingsChange {
    /// 5-25, fractions allowed; default 10.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 5, max = 25)))]
    pub time_limit_min: Option<f64>,
    /// Match-3: a built-in level's name; the first by default.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    /// Match-3, casual only: a level file's text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level_text: Option<String>,
    /// Match-3, casual only: a pack to take the level from. `level_text` is then ignored.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack_id: Option<String>,
    /// Match-3: with `pack_id`, the level's place in the pack, from 0; the first by default.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack_level: Option<u32>,
}
