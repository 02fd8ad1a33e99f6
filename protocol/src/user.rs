use serde::{Deserialize, Serialize};

use crate::UserId;

/// Who stands behind a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum UserKind {
    Account,
    Guest,
    /// An account registered as a bot, or one of the built-in bots.
    Bot,
}

/// A user as anyone may see them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct User {
    pub id: UserId,
    pub username: String,
    pub display_name: String,
    pub kind: UserKind,
}
