//! Each game's daily puzzle.

use serde::{Deserialize, Serialize};

use crate::{GameData, GameId, MatchId, User};

/// `GET /api/daily?game=&date=`, with or without a token. `POST` there starts the caller's one attempt of the day
/// as a solo match without hints, or returns the one already started.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Daily {
    pub game: GameId,
    /// `YYYY-MM-DD`, in UTC.
    pub date: String,
    /// Whether an attempt begun now counts for the table and the streak, as only today's does.
    pub counts: bool,
    /// The first day that can still be played.
    pub earliest_date: String,
    pub measure: DailyMeasure,
    #[serde(flatten)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub details: GameData,
    /// When the next puzzle comes.
    pub next_at: String,
    /// The best 50 results.
    pub table: Vec<DailyEntry>,
    /// The caller's attempt on the day, or else the one made in their browser, once started.
    pub attempt: Option<DailyAttempt>,
    /// The days of this date's month on which the caller has played this game's daily.
    pub calendar: Vec<PlayedDay>,
}

/// What a daily's `score` is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum DailyMeasure {
    /// The milliseconds that solving it took. Less is better.
    Time,
    /// The moves that winning it took. Less is better.
    Moves,
    /// The player's score less their opponent's, in a game played to its end. More is better.
    Margin,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DailyEntry {
    /// Equal scores share one.
    pub rank: u32,
    pub user: User,
    pub score: i32,
    pub solve_time_ms: u32,
    pub mistakes: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DailyAttempt {
    pub match_id: MatchId,
    pub finished: bool,
    /// Both are null unless it was solved, or played to its end against an opponent.
    pub score: Option<i32>,
    pub solve_time_ms: Option<u32>,
    /// Set once it is finished.
    pub standing: Option<DailyStanding>,
    /// The solve was faster than a person can play, and is left out of the table until the owner clears it.
    pub is_withheld: bool,
    /// It was made in this browser by someone who has since signed out. Only they can go on with it.
    pub under_another_name: bool,
}

/// Where an attempt stands among all of its day, however far below the table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DailyStanding {
    /// Null unless it has a score that the table takes.
    pub place: Option<u32>,
    /// All the people who have finished an attempt, with a score or without.
    pub players: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PlayedDay {
    pub date: String,
    pub state: DailyState,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum DailyState {
    Open,
    Begun,
    /// It ended without a score.
    Missed,
    Done,
    /// It has a score only from a later day.
    DoneLate,
}

/// `GET /api/me/streak`: days in a row, in UTC, with a score in any game's daily. A score counts for the day on
/// which its attempt began.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Streak {
    /// It ends today or yesterday.
    pub current: u32,
    pub best: u32,
    /// For each game that has a daily.
    pub today: Vec<TodaysDaily>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TodaysDaily {
    pub game: GameId,
    pub state: DailyState,
}
