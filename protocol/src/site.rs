use serde::{Deserialize, Serialize};

/// `GET /api/site`: what the owner has set in the console.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Site {
    /// Empty if the site goes by the name Gridhall.
    #[cfg_attr(feature = "schema", schemars(length(max = 32)))]
    pub name: String,
    /// Plain text for the home page, or empty.
    #[cfg_attr(feature = "schema", schemars(length(max = 500)))]
    pub notice: String,
    pub registration_open: bool,
}

impl Default for Site {
    fn default() -> Self {
        Self { name: String::new(), notice: String::new(), registration_open: true }
    }
}

/// `GET /api/health`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Health {
    /// Always `ok`.
    pub status: String,
}
