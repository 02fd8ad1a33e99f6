//! Matches whose players may be elsewhere, and are told of them on their own channels.

use protocol::UserKind;

use super::Match;
use crate::{
    deal::Arranger,
    log::Announcement,
    time::{HOUR, Millis},
};

/// A night's sleep fits into it, and a reminder that came much earlier would be forgotten.
const LONGEST_WARNING: Millis = 12 * HOUR;

impl Match {
    /// A bot account waits on its own channel, so that is where it has to hear of a rematch.
    pub fn is_told_at_a_distance(&self) -> bool {
        let deal = &self.deal;
        let has_bot_account =
            deal.players.iter().any(|player| player.kind == UserKind::Bot && player.is_live_person());
        let is_challenge = deal.arranger.as_ref().and_then(Arranger::challenge_id).is_some();
        deal.occasion.is_none() && (deal.slow_turn.is_some() || is_challenge || has_bot_account)
    }

    /// `None` unless the turn is slow, and its player has yet to be reminded.
    pub fn reminder_at(&self) -> Option<Millis> {
        let warning = (self.deal.slow_turn? / 4).min(LONGEST_WARNING);
        self.deadline().filter(|_| !self.is_running_out()).map(|deadline| deadline - warning)
    }

    pub fn is_running_out(&self) -> bool {
        self.reminded_of.is_some() && self.reminded_of == self.deadline()
    }

    pub fn remind(&mut self) -> Vec<Announcement> {
        self.reminded_of = self.deadline();
        Vec::new()
    }
}
