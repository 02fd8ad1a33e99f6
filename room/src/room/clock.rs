//! What happens because time passes: countdowns, clocks, bots, presence, retries and expiry.

use protocol::{ApiError, Seat, UserId};

use super::state::Room;
use crate::{
    limits::Limits,
    matches::Match,
    presence::Presence,
    record::Change,
    time::{MINUTE, Millis, SECOND, from_seconds},
};

/// Someone is shown as away after this part of the time that a claim takes, so that a reload shows nothing.
const GRACE_DIVISOR: Millis = 12;

/// A player who is about to be shown as away.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Departure {
    shown_at: Millis,
    seat: Seat,
    claim_at: Millis,
}

impl Room {
    /// Lets everything happen that is due by `now`.
    pub fn advance(&mut self, now: Millis) -> Result<(), ApiError> {
        if let Some(starts_at) = self.countdown_ends_at().filter(|&at| at <= now) {
            self.commit(Change::CountdownEnded, starts_at)?;
        }
        if let Some(latest) = self.matches.last_mut() {
            latest.follow_script(now);
        }
        self.move_bots(now)?;
        if let Some(deadline) = self.running().and_then(Match::deadline).filter(|&at| at <= now) {
            self.commit(Change::TimeRanOut, deadline)?;
        }
        if let Some(at) = self.running().and_then(Match::reminder_at).filter(|&at| at <= now) {
            self.commit(Change::Reminded, at)?;
        }
        while let Some(Departure { shown_at, seat, claim_at }) =
            self.next_departure().filter(|departure| departure.shown_at <= now)
        {
            self.commit(Change::WentAway { seat, claim_at }, shown_at)?;
        }
        while let Some((at, user_id)) = self.next_absence().filter(|&(at, _)| at <= now) {
            self.commit(Change::Presence(user_id.clone(), Presence::Absent), at)?;
        }
        Ok(())
    }

    /// One move a seat at most, so that catching up after an outage is bounded work.
    fn move_bots(&mut self, now: Millis) -> Result<(), ApiError> {
        let seat_count = self.running().map_or(0, |running| running.deal.players.len());
        for _ in 0..seat_count {
            let Some(running) = self.running() else { break };
            // A late alarm must not cost the bot its turn.
            let at = running.deadline().map_or(now, |deadline| now.min(deadline - 1));
            let Some((_, seat)) = running.next_bot().filter(|&(due, _)| due <= at) else { break };
            let change = match running.bot_move(seat) {
                Some(play) => Change::Moved { seat, play, move_id: None },
                None => Change::Resigned { seat },
            };
            self.commit(change, at)?;
        }
        Ok(())
    }

    fn countdown_ends_at(&self) -> Option<Millis> {
        self.running().filter(|running| running.counting_down).map(|running| running.deal.starts_at)
    }

    /// Nobody has a connection to an open table, which is the one room that keeps no results.
    fn next_departure(&self) -> Option<Departure> {
        let running = self.running().filter(|_| self.lobby.identity.keeps_results)?;
        let Limits { presence: window, claim_after, .. } = self.config.limits;
        let departures = self.lobby.members.iter().filter_map(|member| {
            let gone_since = member.presence.gone_since(window)?.max(running.deal.starts_at);
            let seat = running.seat_of(&member.user.id).filter(|&seat| running.would_be_missed(seat))?;
            // Once they are absent it is forgotten when they went, so they are shown as away by then.
            let lapse = member.presence.lapses_at(window).unwrap_or(Millis::MAX);
            let shown_at = (gone_since + claim_after / GRACE_DIVISOR).min(lapse);
            Some(Departure { shown_at, seat, claim_at: gone_since + claim_after })
        });
        departures.min()
    }

    fn next_absence(&self) -> Option<(Millis, &UserId)> {
        let lapses = self.lobby.members.iter().filter_map(|member| {
            let at = member.presence.lapses_at(self.config.limits.presence)?;
            Some((at, &member.user.id))
        });
        lapses.min()
    }

    /// When the room next needs to be woken. There is always such a time, if only to expire.
    pub fn next_alarm(&self, now: Millis) -> Millis {
        let running = self.running();
        let deadlines = [
            self.countdown_ends_at(),
            running.and_then(Match::deadline),
            running.and_then(Match::reminder_at),
            running.and_then(Match::next_bot).map(|(due, _)| due),
            self.next_departure().map(|departure| departure.shown_at),
            self.next_absence().map(|(at, _)| at),
            self.next_delivery(now),
        ];
        let lifetime = self.config.limits.lifetime;
        let expiry = match self.active_at() + lifetime {
            // Overdue, so something is keeping the room alive. Its end is a record, which sets a new time.
            overdue if overdue <= now => now + lifetime,
            expiry => expiry,
        };
        deadlines.into_iter().flatten().fold(expiry, Millis::min)
    }

    /// Retries grow rarer as the oldest undelivered result ages.
    fn next_delivery(&self, now: Millis) -> Option<Millis> {
        let oldest = self.matches.iter().find(|played| played.awaits_delivery())?.result.as_ref()?;
        let age = now.saturating_sub(from_seconds(oldest.ended_at));
        Some(now + (age / 2).clamp(2 * SECOND, 10 * MINUTE))
    }

    /// Whether the room may be deleted: long idle, with no clock running, result undelivered or player connected.
    pub fn is_expired(&self, now: Millis) -> bool {
        self.active_at + self.config.limits.lifetime <= now
            && self.running().and_then(Match::deadline).is_none()
            && !self.matches.iter().any(Match::awaits_delivery)
            && self.lobby.members.iter().all(|member| member.presence != Presence::Connected)
    }

    /// From when the room counts as idle. That is yet to come in a slow match, which nobody need look in on meanwhile.
    pub fn active_at(&self) -> Millis {
        let slow = self.running().filter(|running| running.deal.slow_turn.is_some());
        slow.and_then(Match::deadline).unwrap_or(self.active_at)
    }

    /// A request from a seated player keeps them present.
    pub fn note_request(&mut self, user_id: &UserId, now: Millis) -> Result<(), ApiError> {
        self.advance(now)?;
        if let Some(member) = self.lobby.member(user_id)
            && member.presence.needs_renewal(self.config.limits.presence, now)
        {
            self.commit_to_lobby(Change::Presence(user_id.clone(), Presence::RequestedAt(now)), now)?;
        }
        Ok(())
    }

    /// Brings presence into line with the sockets. `has_socket` says whether a user has a live one, and
    /// `last_heard` when a user whose sockets went silent was last heard from.
    pub fn note_sockets(
        &mut self,
        has_socket: impl Fn(&UserId) -> bool,
        last_heard: impl Fn(&UserId) -> Option<Millis>,
        now: Millis,
    ) -> Result<(), ApiError> {
        let mut changes = Vec::new();
        for member in &self.lobby.members {
            let user_id = &member.user.id;
            let presence = match (member.presence, has_socket(user_id)) {
                (Presence::Always, _) | (Presence::Connected, true) => continue,
                (_, true) => Presence::Connected,
                (Presence::Connected, false) => Presence::ClosedAt(last_heard(user_id).unwrap_or(now)),
                (_, false) => continue,
            };
            changes.push(Change::Presence(user_id.clone(), presence));
        }
        self.advance(now)?;
        for change in changes {
            self.commit_to_lobby(change, now)?;
        }
        self.advance(now)
    }
}
