use serde::{Deserialize, Deserializer, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TerritorySettings {
    pub turn_limit_s: Option<u16>,
    /// Set in a slow game, which has no `turn_limit_s`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn_limit_days: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TerritorySettingsChange {
    /// Territory: 5-600, or null for no clock. The default is none, or 60 when ranked.
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 5, max = 600)))]
    pub turn_limit_s: Option<Option<u16>>,
    /// Territory: up to 7, for a slow game. Giving either clock replaces the other.
    #[serde(default, deserialize_with = "given", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 0.00001, max = 7)))]
    pub turn_limit_days: Option<Option<f64>>,
}

/// Tells an explicit null from a missing field.
fn given<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Option<Option<T>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}
