//! Reading a room.

use protocol::{ApiError, BoardState, ErrorCode, GameData, Seq, ServerMessage, UnfinishedMatch, UserId};

use super::state::Room;
use crate::{
    archive::ArchivedMatch,
    log::{Channel, RawEvent, encode},
    matches::Match,
    time::{Millis, to_seconds},
};

impl Room {
    /// The latest event's number.
    pub fn seq(&self) -> Seq {
        self.log.seq()
    }

    pub fn id(&self) -> &str {
        &self.lobby.identity.id
    }

    /// Whether the user has a seat in the lobby, as opposed to watching.
    pub fn is_seated(&self, user_id: &UserId) -> bool {
        self.lobby.member(user_id).is_some()
    }

    /// Whether `user_id` can still make a move in that match, or in the pair that it began.
    pub fn is_playing(&self, user_id: &UserId, match_id: &str) -> bool {
        let Some(running) = self.running().filter(|running| running.deal.first_id() == match_id) else {
            return false;
        };
        running.seat_of(user_id).is_some_and(|seat| running.is_playing(seat))
    }

    /// The running match, if `user_id` can still make a move in it.
    pub fn unfinished_match(&self, user_id: &UserId) -> Option<UnfinishedMatch> {
        let running = self.running()?;
        let seat = running.seat_of(user_id).filter(|&seat| running.is_playing(seat))?;
        let others = running.deal.players.iter().filter(|player| player.seat != seat);
        Some(UnfinishedMatch {
            match_id: running.deal.id.clone(),
            game: running.deal.setup.game.clone(),
            your_turn: running.may_move(seat),
            code: self.lobby.identity.code().map(str::to_owned),
            occasion: running.deal.occasion.clone(),
            opponents: others.map(|player| player.display_name.clone()).collect(),
            deadline: running.deadline().map(to_seconds),
            is_slow: running.deal.slow_turn.is_some(),
        })
    }

    /// Whether nothing more will ever happen on `channel`.
    pub fn is_over(&self, channel: &Channel) -> bool {
        match channel {
            Channel::Lobby | Channel::Tournament(_) | Channel::Person(_) => false,
            Channel::Match(id) => self.running().is_none_or(|running| running.deal.id != *id),
        }
    }

    /// Whether `viewer` may follow `channel`.
    pub fn admit(&self, viewer: &UserId, channel: &Channel) -> Result<(), ApiError> {
        match channel {
            Channel::Lobby => self.lobby.refuse_kicked(viewer),
            Channel::Match(_) | Channel::Tournament(_) | Channel::Person(_) => {
                self.match_for(viewer, channel).map(drop)
            }
        }
    }

    fn match_for(&self, viewer: &UserId, channel: &Channel) -> Result<&Match, ApiError> {
        let found = self.match_on(channel)?;
        if found.is_closed_to_spectators() && found.seat_of(viewer).is_none() {
            let detail = "A daily game cannot be watched. Its replay opens when its day is over.";
            return Err(ApiError::new(ErrorCode::StillCounts, detail));
        }
        Ok(found)
    }

    pub(super) fn match_on(&self, channel: &Channel) -> Result<&Match, ApiError> {
        match channel {
            Channel::Lobby | Channel::Tournament(_) | Channel::Person(_) => {
                let detail = "No match has been started yet.";
                self.matches.last().ok_or_else(|| ApiError::new(ErrorCode::NotStarted, detail))
            }
            Channel::Match(id) => {
                let detail = "There is no such live match. A finished one still has its replay.";
                let found = self.matches.iter().rfind(|played| played.deal.id == *id);
                found.ok_or_else(|| ApiError::new(ErrorCode::NotFound, detail))
            }
        }
    }

    pub fn board_state(
        &self,
        viewer: &UserId,
        channel: &Channel,
        now: Millis,
    ) -> Result<BoardState, ApiError> {
        let shown = self.match_for(viewer, channel)?;
        Ok(shown.view(shown.seat_of(viewer), now))
    }

    /// [`Room::board_state`] as a message.
    pub fn board_event(&self, viewer: &UserId, channel: &Channel, now: Millis) -> Result<RawEvent, ApiError> {
        let state = self.board_state(viewer, channel, now)?;
        Ok(encode(self.seq(), ServerMessage::BoardState(Box::new(state))))
    }

    /// A finished match, for a replay asked for before the database has it.
    pub fn archive(&self, match_id: &str) -> Result<ArchivedMatch, ApiError> {
        let played = self.match_on(&Channel::Match(match_id.to_owned()))?;
        let detail = "This match has no replay until it is over.";
        ArchivedMatch::of(played).ok_or_else(|| ApiError::new(ErrorCode::NotFinished, detail))
    }

    /// The moves of the latest match and their times, in order.
    pub fn latest_moves(&self) -> impl Iterator<Item = (Millis, GameData)> {
        let latest = self.matches.last().into_iter();
        latest.flat_map(|latest| {
            latest.steps.iter().filter_map(|step| Some((step.at, step.play(latest.listing)?)))
        })
    }
}
