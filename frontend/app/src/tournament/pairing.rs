//! An entrant's pairing, which can go another way than the game that is on their screen.

use catalogue::t;
use protocol::{LiveRound, MatchEnd, Outcome, Tournament, UserId};

use super::wording;

pub struct Pairing<'a> {
    own: &'a LiveRound,
    rival: &'a LiveRound,
}

impl<'a> Pairing<'a> {
    pub fn of(tournament: &'a Tournament, user_id: &UserId) -> Option<Self> {
        if wording::is_race(tournament) {
            return None;
        }
        let own = tournament.standings.iter().find(|standing| standing.user_id == *user_id)?.live.as_ref()?;
        let others = tournament.standings.iter().filter(|standing| standing.user_id != *user_id);
        let rival =
            others.filter_map(|standing| standing.live.as_ref()).find(|live| live.place == own.place)?;
        Some(Self { own, rival })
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
}

/// Whether a game was won by someone who had forfeited the pairing before it, and so counts for nothing.
pub fn is_hollow_win(tournament: &Tournament, end: &MatchEnd) -> bool {
    let winner =
        tournament.standings.iter().find(|standing| end.winner_id.as_ref() == Some(&standing.user_id));
    winner.and_then(|winner| winner.live.as_ref()).is_some_and(|live| live.has_forfeited)
}
