//! Players who have gone from a running match, and claiming the win from them.

use protocol::{ApiError, Away, AwayPlayer, EndReason, Ends, ErrorCode, Seat, ServerMessage};

use super::Match;
use crate::{
    log::{Announcement, Audience},
    time::{Millis, SECOND, to_seconds},
};

impl Match {
    /// Whether another person would be kept waiting if this seat's player went, and has yet to be told of it.
    /// Someone who is out keeps their score and owes no move, so they are free to go. So is anyone in a slow match.
    pub fn would_be_missed(&self, seat: Seat) -> bool {
        let people = self.deal.players.iter().filter(|player| player.is_live_person());
        self.deal.slow_turn.is_none()
            && people.count() > 1
            && self.is_playing(seat)
            && !self.away.contains_key(&seat.index())
    }

    pub fn mark_away(&mut self, seat: Seat, claim_at: Millis) -> Announcement {
        self.away.insert(seat.index(), claim_at);
        self.announce_away()
    }

    /// `None` unless they were away.
    pub fn welcome_back(&mut self, seat: Seat) -> Option<Announcement> {
        self.away.remove(&seat.index()).map(|_| self.announce_away())
    }

    /// Every rival resigns, if all have been away for long enough. In a race that runs until all are done, those who
    /// are done keep their places. A refusal changes nothing.
    pub fn claim_win(&mut self, claimant: Seat, at: Millis) -> Result<Vec<Announcement>, ApiError> {
        if self.solve_time(claimant).is_none() {
            self.refuse_if_out(claimant)?;
        }
        let is_awaited = |seat: Seat| match self.deal.ends {
            Ends::First => !self.resigned.contains(&seat),
            Ends::All => self.is_playing(seat),
        };
        let rivals: Vec<Seat> = self.seats().filter(|&seat| seat != claimant && is_awaited(seat)).collect();
        let times: Option<Vec<Millis>> =
            rivals.iter().map(|rival| self.away.get(&rival.index()).copied()).collect();
        let refusal = |detail: &str| ApiError::new(ErrorCode::RivalPresent, detail);
        match times.and_then(|times| times.into_iter().max()) {
            None => return Err(refusal("The win can be claimed only when every rival is away.")),
            Some(claim_at) if at < claim_at => {
                let seconds_left = (claim_at - at).div_ceil(SECOND) as u32;
                return Err(refusal("A rival may still come back.").retry_after(seconds_left));
            }
            Some(_) => {}
        }
        let mut announcements: Vec<Announcement> =
            rivals.iter().map(|&rival| self.withdraw(rival, at)).collect();
        announcements.push(self.end_without(&rivals, EndReason::Resigned, at));
        Ok(announcements)
    }

    pub(super) fn away_players(&self) -> Vec<AwayPlayer> {
        let away = self.deal.players.iter().filter_map(|player| {
            let claim_at = to_seconds(*self.away.get(&player.seat.index())?);
            Some(AwayPlayer { user_id: player.user_id.clone(), claim_at })
        });
        away.collect()
    }

    fn announce_away(&self) -> Announcement {
        self.announce(Audience::Everyone, ServerMessage::Away(Away { players: self.away_players() }))
    }
}
