//! What happens because time passes: countdowns, clocks, bots, presence, the outbox and expiry.

use protocol::{ApiError, UserId};

use super::Room;
use crate::{
    ArchivedMatch,
    change::Change,
    matches::Match,
    presence::Presence,
    time::{MINUTE, Millis, SECOND, from_seconds},
};

impl Room {
    /// Lets everything happen that is due by `now`.
    pub fn advance(&mut self, now: Millis) -> Result<(), ApiError> {
        if let Some(starts_at) = self.countdown_ends_at().filter(|&at| at <= now) {
            self.commit(Change::CountdownEnded, starts_at)?;
        }
        self.move_bots(now)?;
        if let Some(deadline) = self.running().and_then(Match::deadline).filter(|&at| at <= now) {
            self.commit(Change::TimeRanOut, deadline)?;
        }
        while let Some((at, user_id)) = self.next_absence().filter(|&(at, _)| at <= now) {
            self.commit(Change::Presence(user_id.clone(), Presence::Absent), at)?;
        }
        Ok(())
    }

    /// One move a bot at most, so that catching up after an outage is bounded work.
    fn move_bots(&mut self, now: Millis) -> Result<(), ApiError> {
        for _ in 0..self.running().map_or(0, |running| running.deal.players.len()) {
            let Some(running) = self.running() else { break };
            // A late alarm must not cost the bot its turn.
            let at = running.deadline().map_or(now, |deadline| now.min(deadline - 1));
            let Some((_, seat)) = running.next_bot().filter(|&(due, _)| due <= at) else { break };
            let moved = running.bot_move(seat).map(|play| Change::Moved { seat, play, move_id: None });
            self.commit(moved.unwrap_or(Change::Resigned { seat }), at)?;
        }
        Ok(())
    }

    fn countdown_ends_at(&self) -> Option<Millis> {
        self.running().filter(|running| running.counting_down).map(|running| running.deal.starts_at)
    }

    fn next_absence(&self) -> Option<(Millis, &UserId)> {
        let seats = self.lobby.seats.iter();
        seats.filter_map(|seat| Some((seat.presence.lapses_at(self.limits.presence)?, &seat.user.id))).min()
    }

    /// When the room next needs to be woken. There is always such a time, if only to expire.
    pub fn next_alarm(&self, now: Millis) -> Millis {
        let running = self.running();
        let deadlines = [
            self.countdown_ends_at(),
            running.and_then(Match::deadline),
            running.and_then(Match::next_bot).map(|(due, _)| due),
            self.next_absence().map(|(at, _)| at),
            self.next_delivery(now),
        ];
        let expiry = match self.active_at + self.limits.lifetime {
            // Overdue, so something is keeping the room alive. Its end is a record, which sets a new time.
            overdue if overdue <= now => now + self.limits.lifetime,
            expiry => expiry,
        };
        deadlines.into_iter().flatten().fold(expiry, Millis::min)
    }

    /// Retries grow rarer as the oldest undelivered result ages.
    fn next_delivery(&self, now: Millis) -> Option<Millis> {
        let oldest = self
            .matches
            .iter()
            .filter(|finished| !finished.delivered)
            .find_map(|finished| finished.result.as_ref())?;
        let age = now.saturating_sub(from_seconds(oldest.ended_at));
        Some(now + (age / 2).clamp(2 * SECOND, 10 * MINUTE))
    }

    /// The outbox: finished matches that the database does not have yet, oldest first.
    pub fn undelivered(&self) -> impl Iterator<Item = ArchivedMatch> {
        self.matches.iter().filter(|finished| !finished.delivered).filter_map(ArchivedMatch::of)
    }

    pub fn has_undelivered(&self) -> bool {
        self.matches.iter().any(|played| !played.delivered && !played.is_running())
    }

    pub fn mark_delivered(&mut self, match_id: &str, now: Millis) -> Result<(), ApiError> {
        self.advance(now)?;
        let pending = self
            .matches
            .iter()
            .any(|played| played.deal.id == match_id && !played.delivered && !played.is_running());
        if pending { self.commit(Change::Delivered(match_id.to_owned()), now) } else { Ok(()) }
    }

    /// Whether the room may be deleted: long idle, with no clock running, result undelivered or player connected.
    pub fn is_expired(&self, now: Millis) -> bool {
        self.active_at + self.limits.lifetime <= now
            && self.running().and_then(Match::deadline).is_none()
            && !self.has_undelivered()
            && self.lobby.seats.iter().all(|seat| seat.presence != Presence::Connected)
    }

    pub fn active_at(&self) -> Millis {
        self.active_at
    }

    /// Notes a request from `user_id`, which keeps a seated player present.
    pub fn attend(&mut self, user_id: &str, now: Millis) -> Result<(), ApiError> {
        self.advance(now)?;
        if self.lobby.seat(user_id).is_some_and(|seat| seat.presence.needs_renewal(self.limits.presence, now))
        {
            self.commit_to_lobby(Change::Presence(user_id.to_owned(), Presence::RequestedAt(now)), now)?;
        }
        Ok(())
    }

    /// Brings presence into line with the sockets. `has_socket` says whether a user has a live one, and
    /// `last_heard` when a user whose sockets went silent was last heard from.
    pub fn take_attendance(
        &mut self,
        has_socket: impl Fn(&str) -> bool,
        last_heard: impl Fn(&str) -> Option<Millis>,
        now: Millis,
    ) -> Result<(), ApiError> {
        let changes: Vec<_> = (self.lobby.seats.iter())
            .filter_map(|seat| {
                let user_id = &seat.user.id;
                let presence = match (seat.presence, has_socket(user_id)) {
                    (Presence::Always, _) | (Presence::Connected, true) => return None,
                    (_, true) => Presence::Connected,
                    (Presence::Connected, false) => Presence::ClosedAt(last_heard(user_id).unwrap_or(now)),
                    (_, false) => return None,
                };
                Some(Change::Presence(user_id.clone(), presence))
            })
            .collect();
        self.advance(now)?;
        for change in changes {
            self.commit_to_lobby(change, now)?;
        }
        self.advance(now)
    }
}
