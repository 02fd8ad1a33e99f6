use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    BotLevel, Ends, GameData, GameId, GhostTrack, MatchId, Mode, Occasion, Seat, UnratedCode, UserId,
    UserKind,
};

/// A match as one viewer may see it. A new one is sent when a match is dealt and when its countdown ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct BoardState {
    pub match_id: MatchId,
    pub mode: Mode,
    /// Why this match changes no rating; null if it does.
    pub unrated_reason: Option<String>,
    /// The same as a stable name.
    pub unrated_code: Option<UnratedCode>,
    /// Null for a spectator.
    pub your_seat: Option<Seat>,
    pub status: MatchStatus,
    /// True until `started_at`; the boards are hidden meanwhile.
    pub counting_down: bool,
    pub result: Option<MatchEnd>,
    /// When play begins.
    pub started_at: f64,
    pub server_time: f64,
    /// When the match's or the turn's clock runs out.
    pub deadline: Option<f64>,
    /// In seat order.
    pub players: Vec<MatchPlayer>,
    pub resigned_user_ids: Vec<UserId>,
    /// Empty unless the match is running.
    #[serde(default)]
    pub away: Vec<AwayPlayer>,
    #[serde(default)]
    pub ends: Ends,
    /// Those who have finished a race that goes on without them, earliest first.
    #[serde(default)]
    pub finishers: Vec<Finisher>,
    /// Null for a lobby's match, and for a solo match on a chosen puzzle.
    #[serde(default)]
    pub occasion: Option<Occasion>,
    /// Set in a pair of games. In the first it is empty, and in the second it has each seat's score from the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub carried: Option<Vec<u32>>,
    /// Its turns last for days, so nobody counts as away.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_slow: bool,
    /// How each ghost will fare, so that a page can move them on between events.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ghosts: Vec<GhostTrack>,
    /// Set while the match is paused. Resuming moves `started_at` on by the length of the pause.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub paused_at: Option<f64>,
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub game: GameId,
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub view: GameData,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Finisher {
    pub user_id: UserId,
    pub solve_time_ms: u32,
}

/// Someone who could still move, but has neither a socket nor a poll.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AwayPlayer {
    pub user_id: UserId,
    /// From then on the win can be claimed from them.
    pub claim_at: f64,
}

/// An entry of `GET /api/me/matches`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct UnfinishedMatch {
    pub match_id: MatchId,
    pub game: GameId,
    /// Whether the caller could move now. In a race that is so from the countdown's end.
    pub your_turn: bool,
    /// Its lobby's; null for a solo match.
    pub code: Option<String>,
    pub occasion: Option<Occasion>,
    /// The other players' display names.
    pub opponents: Vec<String>,
    /// When the match's or the turn's clock runs out.
    pub deadline: Option<f64>,
    /// Its turns last for days.
    pub is_slow: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum MatchStatus {
    Active,
    Finished,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MatchPlayer {
    pub seat: Seat,
    pub user_id: UserId,
    pub username: String,
    pub display_name: String,
    pub kind: UserKind,
    /// Set for a built-in bot.
    pub bot_level: Option<BotLevel>,
    /// The rating at the start of a ranked match.
    pub rating: Option<i32>,
    /// A recording of an earlier match's player. Its `user_id` is `ghost-` and then theirs.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ghost: bool,
}

impl MatchPlayer {
    /// Neither a built-in bot nor a ghost.
    pub fn is_live_person(&self) -> bool {
        self.bot_level.is_none() && !self.ghost
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct MatchEnd {
    pub match_id: MatchId,
    /// Null on a draw, and when a solo player fails.
    pub winner_id: Option<UserId>,
    pub reason: EndReason,
    /// Empty unless the match was rated.
    pub elo_deltas: BTreeMap<UserId, i32>,
    /// Set if the match was ranked, and yet not rated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unrated_code: Option<UnratedCode>,
    /// Best first.
    pub places: Vec<Place>,
    pub ended_at: f64,
    /// Set when this was the first game of a pair, and the second follows. Only that one is rated and counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next_match_id: Option<MatchId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum EndReason {
    /// The game was played to its end.
    Completed,
    TimeUp,
    MistakeLimit,
    OutOfMoves,
    Resigned,
    /// Only in a tournament: its round ended first.
    RoundOver,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Place {
    pub user_id: UserId,
    pub seat: Seat,
    /// From 1; equal players share one.
    pub place: u8,
    pub result: Outcome,
    pub resigned: bool,
    /// They were away, and a rival claimed the win. That counts as resigning.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub abandoned: bool,
    /// Set in a game whose places go by goals first, and only then by `score`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goals: Option<GoalsMet>,
    /// In the game's own unit, such as cells, tiles or points.
    pub score: u32,
    /// In the second game of a pair: the score over both games, by which the places go.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub total: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mistakes: Option<u32>,
    /// Set for whoever completed the grid or the level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solve_time_ms: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub elo_before: Option<i32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub elo_after: Option<i32>,
}

/// Of all the goals together.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GoalsMet {
    pub done: u32,
    pub total: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Win,
    Loss,
    Draw,
}
