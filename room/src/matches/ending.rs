//! When a match is over, and with what result.

use protocol::{EndReason, Ends, Seat, ServerMessage};

use super::Match;
use crate::{
    log::{Announcement, Audience},
    result::{self, Showing},
    time::Millis,
};

impl Match {
    pub(super) fn end_if_over(&mut self, at: Millis) -> Option<Announcement> {
        let reason = match self.deal.ends {
            Ends::First => self.why_decided(),
            Ends::All => self.why_all_are_done(),
        };
        Some(self.end(reason?, at))
    }

    fn why_decided(&self) -> Option<EndReason> {
        let player_count = self.deal.players.len();
        let is_abandoned = player_count - self.resigned.len() < player_count.min(2);
        if is_abandoned { Some(EndReason::Resigned) } else { self.game.ending(&self.resigned) }
    }

    /// Nobody waits for a ghost.
    fn why_all_are_done(&self) -> Option<EndReason> {
        if self.seats().any(|seat| self.is_playing(seat)) {
            return None;
        }
        let absent: Vec<Seat> =
            self.seats().filter(|&seat| self.player(seat).ghost || self.resigned.contains(&seat)).collect();
        if absent.len() == self.deal.players.len() {
            Some(EndReason::Resigned)
        } else {
            self.game.ending(&absent)
        }
    }

    /// Why the match should end, if built-in bots are all that is left of it. Someone who can no longer move is
    /// still in it while no bot has passed them, since they may yet win. A match of bots alone is played out.
    pub fn left_to_bots(&self) -> Option<EndReason> {
        let is_bot = |seat: &Seat| self.player(*seat).bot_level.is_some();
        let people = || self.seats().filter(|seat| !is_bot(seat));
        if people().any(|seat| self.is_playing(seat)) || people().next().is_none() {
            return None;
        }
        if people().any(|seat| self.solve_time(seat).is_some()) {
            return Some(EndReason::Completed);
        }
        let has_stayed = |seat: &Seat| !self.resigned.contains(seat);
        if !people().any(|seat| has_stayed(&seat)) {
            return Some(EndReason::Resigned);
        }
        let bots = || self.seats().filter(is_bot);
        let reason = self.game.ending(&bots().chain(self.resigned.iter().copied()).collect::<Vec<_>>())?;
        let merit = |seat: Seat| self.game.performance(seat, reason).merit;
        let best_bot = bots().filter(has_stayed).map(merit).max()?;
        people().filter(has_stayed).all(|seat| merit(seat) < best_bot).then_some(reason)
    }

    pub fn end(&mut self, reason: EndReason, at: Millis) -> Announcement {
        self.end_without(&[], reason, at)
    }

    pub(super) fn end_without(&mut self, abandoners: &[Seat], reason: EndReason, at: Millis) -> Announcement {
        // A ghost is placed by its whole run, however early the match ends.
        self.follow_script(Millis::MAX);
        self.steps.shrink_to_fit();
        let showing = |seat: Seat| Showing {
            performance: self.game.performance(seat, reason),
            moves_made: self.moves_made(seat),
            total: None,
            solve_time_ms: self.solve_time(seat),
            resigned: self.resigned.contains(&seat),
            abandoned: abandoners.contains(&seat),
        };
        let mut showings: Vec<Showing> = self.seats().map(showing).collect();
        for ((seat, showing), carried) in self.seats().zip(&mut showings).zip(self.deal.carried()) {
            carried.add_to(showing, reason == EndReason::TimeUp && self.game.to_move() == Some(seat));
        }
        let result = result::decide(&self.deal, &showings, reason, at);
        self.away.clear();
        self.result = Some(result.clone());
        self.counting_down = false;
        self.announce(Audience::Everyone, ServerMessage::MatchEnd(result))
    }
}
