//! Those whom a user follows or blocks.

use serde::{Deserialize, Serialize};

use crate::User;

/// Nobody is told how another stands to them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Relation {
    None,
    Following,
    /// The two cannot challenge each other, are not paired in quick match, and do not hear each other's phrases.
    Blocked,
}

/// `PUT /api/me/relations/{username}`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RelationChange {
    pub relation: Relation,
}

/// `GET /api/me/relations`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Relations {
    /// At most 40.
    pub following: Vec<User>,
    /// At most 200.
    pub blocked: Vec<User>,
}

/// `GET /api/me/rivals/{username}`, and an entry of `GET /api/me/rivals`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Rival {
    pub user: User,
    pub relation: Relation,
    /// They follow their own channel now. It is never true for someone whom they have blocked.
    pub online: bool,
    /// The caller's, in all games, among the caller's latest 500 matches. A pair counts once.
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// Who may challenge a user.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Challengers {
    Anyone,
    /// Those whom the user follows.
    Followed,
    Nobody,
}
