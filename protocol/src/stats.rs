use serde::{Deserialize, Serialize};

use crate::{EndReason, GameData, GameId, MatchId, Mode, Occasion, Outcome, User, UserId, UserKind};

/// `GET /api/users/{username}?game=`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Profile {
    pub id: UserId,
    pub username: String,
    pub display_name: String,
    pub kind: UserKind,
    pub created_at: String,
    /// The standing in the game asked for.
    #[serde(flatten)]
    pub standing: Standing,
    /// The standing in every game.
    pub games: Vec<Standing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Standing {
    pub game: GameId,
    pub elo_rating: i32,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    pub ranked_matches: u32,
}

/// An entry of `GET /api/users/{username}/matches?limit=&offset=`, newest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct HistoryEntry {
    pub match_id: MatchId,
    pub game: GameId,
    pub ended_at: String,
    pub mode: Mode,
    pub result: Outcome,
    pub reason: EndReason,
    pub place: u8,
    pub score: u32,
    /// Their usernames.
    pub opponents: Vec<String>,
    /// The same people, with display names and kinds.
    pub opponent_users: Vec<User>,
    pub elo_delta: Option<i32>,
    pub elo_before: Option<i32>,
    pub elo_after: Option<i32>,
    /// The site's owner has voided the match, so it counts for nothing.
    pub is_void: bool,
    pub occasion: Option<Occasion>,
    pub solve_time_ms: Option<u32>,
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub details: GameData,
    pub mistakes: Option<u32>,
}

/// An entry of `GET /api/users/{username}/ratings?game=`: the latest 200 ranked matches, oldest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RatingPoint {
    pub match_id: MatchId,
    pub ended_at: String,
    pub elo_before: i32,
    pub elo_rating: i32,
}

/// An entry of `GET /api/leaderboard?game=&limit=&offset=`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LeaderboardEntry {
    pub rank: u32,
    pub username: String,
    pub display_name: String,
    pub elo_rating: i32,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}
