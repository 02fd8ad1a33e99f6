//! Tournaments: rounds of one game, whose points add up. Their matches are played through the match routes.

use serde::{Deserialize, Serialize};

use crate::{GameData, GameId, MatchId, Outcome, Seq, SettingsRequest, UserId};

pub const MOST_ROUNDS: u8 = 12;

/// `POST /api/tournaments` and `PATCH /api/tournaments/{code}`. What is left out keeps its value, or takes its
/// default in a new tournament.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TournamentRequest {
    #[serde(flatten)]
    pub options: TournamentOptions,
    #[serde(flatten)]
    pub settings: SettingsRequest,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TournamentOptions {
    /// 1-60 characters. A new tournament needs one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// 1-12; default 3. Lowering it to the rounds played so far ends the tournament.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = 12)))]
    pub rounds: Option<u8>,
    /// Whether each round of a race is a step harder than the last; default false.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rising: Option<bool>,
    /// Whether each racer gets the puzzle in a form of their own, if the game has such forms; default true.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub disguised: Option<bool>,
    /// Whether entrants go by names that the site makes up; default false.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub generated_names: Option<bool>,
    /// Whether newcomers are turned away; default false.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub locked: Option<bool>,
    /// When the first round starts by itself, within 30 days. 0, the default, leaves it to the organiser.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub starts_at: Option<f64>,
    /// 0-3600: the pause after which the next round starts by itself. 0 leaves it to the organiser. The default is
    /// 30 with a `starts_at`, and 0 without.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 0, max = 3600)))]
    pub break_s: Option<u16>,
    /// 5-60; default 20. How long a pairing has for both its games. A race has its `time_limit_min` instead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 5, max = 60)))]
    pub pairing_limit_min: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum TournamentStatus {
    /// For the first round.
    Waiting,
    Playing,
    Between,
    Finished,
}

/// A tournament as one viewer may see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Tournament {
    pub code: String,
    pub name: String,
    pub game: GameId,
    pub status: TournamentStatus,
    /// The round that is running or was played last. It is 0 before the first.
    pub round: u8,
    pub rounds: u8,
    pub locked: bool,
    pub generated_names: bool,
    /// When play begins in the running round, or when the next round starts by itself.
    pub starts_at: Option<f64>,
    /// When the running round is over at the latest.
    pub deadline: Option<f64>,
    pub server_time: f64,
    pub entrant_count: usize,
    /// How many have yet to finish the running round.
    pub still_playing: usize,
    /// Who has the running round's bye.
    pub bye_id: Option<UserId>,
    /// The viewer's match in the running round.
    pub your_match_id: Option<MatchId>,
    /// Best first. On the channel, an entrant gets only the first three, their own and the two on each side of it.
    pub standings: Vec<TournamentStanding>,
    /// For organisers only, since it can hold a level that is still secret.
    pub plan: Option<TournamentPlan>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TournamentPlan {
    /// The game's fields, as a lobby has them.
    #[cfg_attr(feature = "schema", schemars(with = "serde_json::Map<String, serde_json::Value>"))]
    pub settings: GameData,
    pub rising: bool,
    /// Null in a game that has no disguises.
    pub disguised: Option<bool>,
    pub break_s: u16,
    pub pairing_limit_min: f64,
    /// The rounds that have a puzzle, a level or other settings of their own.
    pub own_rounds: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TournamentStanding {
    pub user_id: UserId,
    pub name: String,
    /// From the rounds that are over.
    pub points: u32,
    /// From 1. Those who are equal in points and in the tie-break share one.
    pub place: usize,
    /// A race's tie-break: the total time, in which an unfinished round counts in full. Less is better.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_ms: Option<u64>,
    /// The tie-break between pairings: the total of their own scores less their opponents'.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub margin: Option<i64>,
    /// Set while they have a part in the running round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub live: Option<LiveRound>,
    /// One for each round that is over. The channel carries only the latest.
    pub scores: Vec<RoundScore>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LiveRound {
    /// By how the round stands now. Both sides of a pairing have its number.
    pub place: usize,
    /// 0-100: how much of a race's board is done, or their share of a pairing's scores.
    pub percent: u8,
    /// In the game's own unit, over both games of a pairing.
    pub score: u32,
    pub is_done: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solve_time_ms: Option<u32>,
    /// How their pairing went, once it is done. Both sides have lost if neither took part.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// They have lost their pairing whatever the scores. It goes on if their opponent has yet to take part.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_forfeited: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RoundScore {
    pub round: u8,
    pub points: u32,
    /// Empty for a bye, and for a round that they had no part in. The channel leaves them out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub match_ids: Vec<MatchId>,
}

/// The one message of a tournament's channel. It replaces all that the viewer knew, and comes at most once a second.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TournamentEvent {
    Tournament { seq: Seq, tournament: Box<Tournament> },
}

/// The reply to `GET /api/tournaments/{code}/events`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TournamentPage {
    pub events: Vec<TournamentEvent>,
    /// The next poll's `after`.
    pub seq: Seq,
    pub server_time: f64,
}

/// Whoever sends it to `POST /api/tournaments/{code}/organisers` becomes an organiser.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OrganiserKey {
    pub key: String,
}

/// `POST /api/tournaments/{code}/rename`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct EntrantName {
    pub user_id: UserId,
    /// 1-32 characters. It holds in this tournament only.
    pub name: String,
}

/// An entry of `GET /api/me/tournaments`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OwnTournament {
    pub code: String,
    pub name: String,
    pub created_at: String,
    pub is_finished: bool,
}
