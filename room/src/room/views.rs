//! Reading a room.

use protocol::{ApiError, BoardState, ErrorCode, LobbyStatus, Seq, ServerMessage};

use super::Room;
use crate::{ArchivedMatch, Channel, RawEvent, log::encode, matches::Match, time::Millis};

impl Room {
    /// The latest event's number.
    pub fn seq(&self) -> Seq {
        self.log.seq()
    }

    pub fn id(&self) -> &str {
        &self.lobby.opening.id
    }

    /// The invite link is under `origin`, or else where the creator reached the site.
    pub fn lobby_view(&self, origin: Option<&str>) -> protocol::Lobby {
        let status = if self.running().is_some() { LobbyStatus::Active } else { LobbyStatus::Waiting };
        self.lobby.view(origin, status, self.matches.last().map(|latest| latest.deal.id.clone()))
    }

    /// Whether the user has a seat in the lobby, as opposed to watching.
    pub fn is_seated(&self, user_id: &str) -> bool {
        self.lobby.seat(user_id).is_some()
    }

    /// Whether `user_id` can still make a move in that match.
    pub fn is_playing(&self, user_id: &str, match_id: &str) -> bool {
        let running = self.running().filter(|running| running.deal.id == match_id);
        running.is_some_and(|running| running.seat_of(user_id).is_some_and(|seat| running.is_playing(seat)))
    }

    /// Whether nothing more will ever happen on `channel`.
    pub fn is_over(&self, channel: &Channel) -> bool {
        matches!(channel, Channel::Match(id) if self.running().is_none_or(|running| running.deal.id != *id))
    }

    /// Whether `viewer` may follow `channel`.
    pub fn admit(&self, viewer: &str, channel: &Channel) -> Result<(), ApiError> {
        match channel {
            Channel::Lobby => self.lobby.refuse_kicked(viewer),
            Channel::Match(_) => self.match_on(channel).map(drop),
        }
    }

    pub(super) fn match_on(&self, channel: &Channel) -> Result<&Match, ApiError> {
        match channel {
            Channel::Lobby => self
                .matches
                .last()
                .ok_or_else(|| ApiError::new(ErrorCode::NotStarted, "No match has been started yet.")),
            Channel::Match(id) => {
                self.matches.iter().rfind(|played| played.deal.id == *id).ok_or_else(|| {
                    ApiError::new(
                        ErrorCode::NotFound,
                        "There is no such live match. A finished one still has its replay.",
                    )
                })
            }
        }
    }

    pub fn board_state(&self, viewer: &str, channel: &Channel, now: Millis) -> Result<BoardState, ApiError> {
        let shown = self.match_on(channel)?;
        Ok(shown.view(shown.seat_of(viewer), now))
    }

    /// [`Room::board_state`] as a message.
    pub fn board_event(&self, viewer: &str, channel: &Channel, now: Millis) -> Result<RawEvent, ApiError> {
        Ok(encode(self.seq(), ServerMessage::BoardState(Box::new(self.board_state(viewer, channel, now)?))))
    }

    /// What `viewer` has missed on `channel` since `after`, or else the channel's opening messages.
    pub fn catch_up(
        &self,
        viewer: &str,
        channel: &Channel,
        after: Option<Seq>,
        now: Millis,
    ) -> Result<Vec<RawEvent>, ApiError> {
        self.admit(viewer, channel)?;
        if let Some(missed) = after.and_then(|seq| self.log.after(seq)) {
            return Ok(missed
                .iter()
                .filter(|event| event.reaches(viewer, channel))
                .map(|event| event.json.clone())
                .collect());
        }
        let lobby = (*channel == Channel::Lobby).then(|| encode(self.seq(), self.announce_lobby().message));
        Ok(lobby.into_iter().chain(self.board_event(viewer, channel, now).ok()).collect())
    }

    /// A finished match, for a replay asked for before the database has it.
    pub fn archive(&self, match_id: &str) -> Result<ArchivedMatch, ApiError> {
        ArchivedMatch::of(self.match_on(&Channel::Match(match_id.to_owned()))?).ok_or_else(|| {
            ApiError::new(ErrorCode::NotFinished, "This match has no replay until it is over.")
        })
    }

    /// The moves of the latest match, in order.
    pub(crate) fn latest_moves(&self) -> impl Iterator<Item = (Millis, protocol::Move)> {
        self.matches
            .last()
            .into_iter()
            .flat_map(|latest| &latest.steps)
            .filter_map(|step| Some((step.at, step.play?)))
    }
}
