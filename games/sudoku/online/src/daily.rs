use protocol::{MatchId, User};
use serde::{Deserialize, Serialize};

use crate::Difficulty;

/// `GET /api/daily`, with or without a token. `POST /api/daily` starts the caller's one attempt of the day
/// as a solo match without hints, or returns the one already started.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Daily {
    /// `YYYY-MM-DD`, in UTC.
    pub date: String,
    pub difficulty: Difficulty,
    /// When the next puzzle comes.
    pub next_at: String,
    /// The fastest 50 solves.
    pub table: Vec<DailyEntry>,
    /// The caller's attempt, or else the one made in their browser, once started.
    pub attempt: Option<DailyAttempt>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DailyEntry {
    pub rank: u32,
    pub user: User,
    pub solve_time_ms: u32,
    pub mistakes: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DailyAttempt {
    pub match_id: MatchId,
    pub finished: bool,
    /// Null unless solved.
    pub solve_time_ms: Option<u32>,
    /// The solve was faster than a person can enter digits, and is left out of the table until the owner clears it.
    pub is_withheld: bool,
    /// It was made in this browser by someone who has since signed out. Only they can go on with it.
    pub under_another_name: bool,
}
