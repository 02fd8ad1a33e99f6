use serde::{Deserialize, Serialize};

/// An entry of `GET /api/levels`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LevelInfo {
    /// What a lobby's `level` takes.
    pub name: String,
    pub title: String,
    pub text: String,
}
