//! An entrant's pairing, which can go another way than the game that is on their screen.

use catalogue::t;
use protocol::{LiveRound, MatchEnd, Outcome, Tournament, UserId};

use super::wording;

pub struct Pairing<'a> {
    user_id: &'a UserId,
    own: &'a LiveRound,
    rival: &'a LiveRound,
}

impl<'a> Pairing<'a> {
    pub fn of(tournament: &'a Tournament, user_id: &'a UserId) -> Option<Self> {
        if wording::is_race(tournament) {
            return None;
        }
        let own = tournament.standings.iter().find(|standing| standing.user_id == *user_id)?.live.as_ref()?;
        let others = tournament.standings.iter().filter(|standing| standing.user_id != *user_id);
        let rival =
            others.filter_map(|standing| standing.live.as_ref()).find(|live| live.place == own.place)?;
        Some(Self { user_id, own, rival })
    }

    pub fn total(&self) -> String {
        t!("tournament.live_total", own = self.own.score, other = self.rival.score)
    }

    /// Nothing while it is open.
    pub fn verdict(&self) -> Option<&'static str> {
        match self.own.outcome {
            Some(Outcome::Win) => Some(t!("tournament.pairing.won")),
            Some(Outcome::Loss) => Some(t!("tournament.pairing.lost")),
            Some(Outcome::Draw) => Some(t!("tournament.pairing.drawn")),
            None if self.own.has_forfeited => Some(t!("tournament.pairing.own_time_ran_out")),
            None if self.rival.has_forfeited => Some(t!("tournament.pairing.their_time_ran_out")),
            None => None,
        }
    }

    pub fn is_won(&self) -> bool {
        self.own.outcome == Some(Outcome::Win)
    }

    /// Whether that game's result says something other than the pairing's, for which its card would be taken.
    pub fn is_at_odds_with(&self, end: &MatchEnd) -> bool {
        let in_game =
            end.places.iter().find(|place| place.user_id == *self.user_id).map(|place| place.result);
        match self.own.outcome {
            Some(outcome) => in_game != Some(outcome),
            None => self.own.has_forfeited || self.rival.has_forfeited,
        }
    }
}
