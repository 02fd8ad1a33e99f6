use serde::{Deserialize, Serialize};

use crate::{MatchId, User};

/// `POST /api/reports`, answered with 204. It replaces the caller's open report of that person for that reason.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ReportRequest {
    pub username: String,
    /// `name` or `cheating`.
    pub reason: ReportReason,
    /// A finished match that the person played in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub match_id: Option<MatchId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(length(max = 500)))]
    pub note: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ReportReason {
    /// The name that the person shows.
    Name,
    /// How the person played.
    Cheating,
    /// The server's own mark on a solve that was faster than a person can make its moves.
    Timing,
}

/// An entry of `GET /api/admin/reports?before=`, newest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Report {
    pub id: u32,
    pub created_at: String,
    pub reason: ReportReason,
    pub subject: User,
    /// Null for `timing`.
    pub reporter: Option<User>,
    pub match_id: Option<MatchId>,
    pub note: String,
    /// For `timing`, like `moves`.
    pub solve_time_ms: Option<u32>,
    pub moves: Option<u32>,
}
