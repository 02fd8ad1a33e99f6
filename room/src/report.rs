//! What a match tells its tournament, after each move and at its end.

use protocol::{GoalsMet, MatchId};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MatchReport {
    pub match_id: MatchId,
    pub is_over: bool,
    /// In seat order.
    pub(crate) seats: Vec<SeatReport>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct SeatReport {
    pub moves: u32,
    pub score: u32,
    /// As in a `Performance`.
    pub merit: (i64, i64),
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub progress: Option<GoalsMet>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solve_time_ms: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Forfeit {
    Resigned,
    /// Their rival claimed the win, and so was there.
    Abandoned,
    OutOfTime,
    /// The round ended while their first move was awaited.
    NeverMoved,
}

impl MatchReport {
    /// For a match whose room is gone. Nobody gets anything for it.
    pub fn of_lost_room(match_id: MatchId) -> Self {
        Self { match_id, is_over: true, seats: Vec::new() }
    }

    pub(crate) fn moves(&self) -> u32 {
        self.seats.iter().map(|seat| seat.moves).sum()
    }
}
