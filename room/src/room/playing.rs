//! Moving, resigning, pausing and claiming the win.

use protocol::{ApiError, ErrorCode, MoveId, MoveRequest, Seat, UserId};

use super::state::Room;
use crate::{
    log::{Channel, RawEvent, encode},
    matches::{Match, match_over},
    record::Change,
    time::Millis,
};

const MAX_MOVE_ID_CHARS: usize = 64;

/// The `move_result` for a move.
pub struct Answer {
    pub event: RawEvent,
    /// True if the move had been played before, so that the answer is not broadcast again.
    pub repeated: bool,
}

impl Room {
    /// Plays in the channel's match. On the lobby's channel that is the one the request names, or the latest.
    pub fn play(
        &mut self,
        user_id: &UserId,
        channel: &Channel,
        request: MoveRequest,
        now: Millis,
    ) -> Result<Answer, ApiError> {
        let move_id = request.move_id.clone();
        if let Some(MoveId::Text(text)) = &move_id
            && text.chars().count() > MAX_MOVE_ID_CHARS
        {
            let complaint = format!("must be at most {MAX_MOVE_ID_CHARS} characters");
            return Err(ApiError::invalid("move_id", complaint));
        }
        self.try_move(user_id, channel, request, now).map_err(|refusal| refusal.for_move(move_id))
    }

    fn try_move(
        &mut self,
        user_id: &UserId,
        channel: &Channel,
        request: MoveRequest,
        now: Millis,
    ) -> Result<Answer, ApiError> {
        self.advance(now)?;
        let MoveRequest { play, move_id, match_id } = request;
        let channel = match (channel, match_id) {
            (Channel::Lobby, Some(match_id)) => &Channel::Match(match_id),
            _ => channel,
        };
        let (target, seat) = self.seat_in_match(user_id, channel)?;
        if let Some((step, seq)) = move_id.as_ref().and_then(|move_id| target.find_move(seat, move_id)) {
            let event = match self.log.held(seq) {
                Some(answer) => answer.json.clone(),
                None => encode(seq, target.answer_again(step, now)?),
            };
            return Ok(Answer { event, repeated: true });
        }
        if !target.is_running() {
            return Err(match_over());
        }
        self.resume_if_paused(now)?;
        let before = self.log.seq();
        self.commit(Change::Moved { seat, play, move_id }, now)?;
        let answer = self.log.held(before + 1).expect("a move's first event answers it");
        Ok(Answer { event: answer.json.clone(), repeated: false })
    }

    pub fn resign(&mut self, user_id: &UserId, channel: &Channel, now: Millis) -> Result<(), ApiError> {
        self.advance(now)?;
        let seat = self.seat_in_running_match(user_id, channel)?;
        self.resume_if_paused(now)?;
        self.commit(Change::Resigned { seat }, now)
    }

    /// Pausing twice is harmless, and so is resuming twice.
    pub fn set_paused(
        &mut self,
        user_id: &UserId,
        channel: &Channel,
        is_paused: bool,
        now: Millis,
    ) -> Result<(), ApiError> {
        self.advance(now)?;
        self.seat_in_running_match(user_id, channel)?;
        match (self.is_paused(), is_paused) {
            (false, true) => self.commit_to_lobby(Change::Paused, now),
            (true, false) => self.commit(Change::Resumed, now),
            _ => Ok(()),
        }
    }

    fn is_paused(&self) -> bool {
        self.running().is_some_and(Match::is_paused)
    }

    fn resume_if_paused(&mut self, now: Millis) -> Result<(), ApiError> {
        if self.is_paused() { self.commit(Change::Resumed, now) } else { Ok(()) }
    }

    pub fn claim_win(&mut self, user_id: &UserId, channel: &Channel, now: Millis) -> Result<(), ApiError> {
        self.advance(now)?;
        let seat = self.seat_in_running_match(user_id, channel)?;
        self.commit(Change::WinClaimed { seat }, now)
    }

    fn seat_in_running_match(&self, user_id: &UserId, channel: &Channel) -> Result<Seat, ApiError> {
        let (target, seat) = self.seat_in_match(user_id, channel)?;
        if target.is_running() { Ok(seat) } else { Err(match_over()) }
    }

    fn seat_in_match(&self, user_id: &UserId, channel: &Channel) -> Result<(&Match, Seat), ApiError> {
        let target = self.match_on(channel)?;
        match target.seat_of(user_id) {
            Some(seat) => Ok((target, seat)),
            None => Err(ApiError::new(ErrorCode::NotSeated, "You have no seat in this match.")),
        }
    }
}
