//! One round: who plays at which table, and how each table's games went.

use protocol::MatchId;
use serde::{Deserialize, Serialize};

use crate::{
    any_game::TaggedData,
    report::{Forfeit, SeatReport},
    settings::Settings,
    time::Millis,
};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Phase {
    /// Its rooms are being opened.
    Opening,
    Running,
    /// An organiser has ended it, and its rooms are being told.
    Closing,
    Over,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Round {
    /// From 1.
    pub number: u8,
    pub phase: Phase,
    pub is_race: bool,
    pub starts_at: Millis,
    pub deadline: Millis,
    /// Dropped when the round is over.
    pub deal: Option<RoundDeal>,
    pub tables: Vec<Table>,
    pub bye: Option<usize>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct RoundDeal {
    pub settings: Settings,
    pub setup: TaggedData,
    pub disguise_seed: Option<u64>,
}

/// A racer with one match, or a pairing with two.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Table {
    /// Their positions among the entrants, in the first match's seat order. The second swaps the seats.
    pub entrants: Vec<usize>,
    pub match_ids: Vec<MatchId>,
    /// How many of the matches have a room.
    pub opened: usize,
    /// For each match that is over, in the order of `entrants`.
    pub results: Vec<Vec<SeatReport>>,
}

impl Table {
    pub fn running_match(&self) -> Option<&MatchId> {
        self.match_ids[..self.opened].get(self.results.len())
    }

    pub fn latest_match(&self) -> Option<&MatchId> {
        self.match_ids[..self.opened].last()
    }

    /// Takes what is in seat order in the match that comes next.
    pub fn in_table_order(&self, mut seats: Vec<SeatReport>) -> Vec<SeatReport> {
        seats.resize(self.entrants.len(), SeatReport::default());
        if !self.results.is_empty() {
            seats.reverse();
        }
        seats
    }

    /// A round can end just as a second game begins, and that is no fault of someone who played the first.
    pub fn add_result(&mut self, mut result: Vec<SeatReport>) {
        for (side, seat) in result.iter_mut().enumerate() {
            let has_moved_before = self.results_of(side).any(|earlier| earlier.moves > 0);
            seat.forfeit.take_if(|forfeit| *forfeit == Forfeit::NeverMoved && has_moved_before);
        }
        self.results.push(result);
        self.opened = self.opened.max(self.results.len());
    }

    /// Each entrant's position, and whether they took part.
    pub fn attendance(&self) -> impl Iterator<Item = (usize, bool)> {
        self.entrants.iter().enumerate().map(|(side, &position)| (position, self.took_part(side)))
    }

    /// The positions of those who lost a game to their clock or to a claim.
    pub fn waited_for(&self) -> impl Iterator<Item = usize> {
        let seats = self.results.iter().flat_map(|result| result.iter().zip(&self.entrants));
        seats
            .filter(|(seat, _)| matches!(seat.forfeit, Some(Forfeit::OutOfTime | Forfeit::Abandoned)))
            .map(|(_, &position)| position)
    }

    /// What one of `entrants`, by index, did in each match that is over.
    pub fn results_of(&self, side: usize) -> impl Iterator<Item = &SeatReport> {
        self.results.iter().map(move |result| &result[side])
    }

    /// The side that forfeited first.
    pub fn forfeiter(&self) -> Option<usize> {
        self.results.iter().find_map(|result| result.iter().position(|seat| seat.forfeit.is_some()))
    }

    /// A rival's resignation leaves no chance to move, so it counts as taking part.
    pub fn took_part(&self, side: usize) -> bool {
        self.results.iter().any(|result| {
            let shows_presence = |(index, seat): (usize, &SeatReport)| match seat.forfeit {
                Some(Forfeit::Resigned) => true,
                Some(Forfeit::Abandoned) => index != side,
                Some(Forfeit::OutOfTime | Forfeit::NeverMoved) | None => false,
            };
            result[side].moves > 0 || result.iter().enumerate().any(shows_presence)
        })
    }

    /// A forfeit decides a pairing. Its second game is then played only for the winner to show that they are there.
    pub fn is_done(&self) -> bool {
        self.results.len() == self.match_ids.len()
            || self.forfeiter().is_some_and(|loser| self.took_part(1 - loser))
    }
}
