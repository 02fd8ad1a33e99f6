//! Racing the recorded players of a finished match.

use serde::{Deserialize, Serialize};

use crate::{GameId, MatchEnd, MatchId, MatchPlayer, Outcome, User, UserId};

/// A ghost's whole run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GhostTrack {
    pub user_id: UserId,
    /// Pairs of the milliseconds since `started_at`, and the cells or goals done from then on.
    pub progress: Vec<[u32; 2]>,
    /// Null if it does not finish.
    pub solve_time_ms: Option<u32>,
}

/// `GET /api/matches/{id}/ghosts`: what there is to beat, and nothing of the puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Ghosts {
    pub game: GameId,
    /// Those who would be raced.
    pub players: Vec<MatchPlayer>,
    pub result: MatchEnd,
    /// The latest 20, newest first.
    pub races: Vec<GhostRace>,
}

/// How someone did against one ghost. `GET /api/me/ghost-races` lists the latest five against the caller's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GhostRace {
    pub match_id: MatchId,
    pub ghost_of: MatchId,
    pub game: GameId,
    pub ended_at: String,
    pub racer: User,
    pub ghost: User,
    /// The racer's, against this ghost alone.
    pub result: Outcome,
    /// Each is null for one who did not finish.
    pub solve_time_ms: Option<u32>,
    pub ghost_time_ms: Option<u32>,
}
