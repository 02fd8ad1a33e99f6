//! One WebSocket, from its opening to its end.

use std::mem;

use protocol::{ApiError, ClientMessage, ErrorCode, Event, ServerMessage};

use super::conversation::Conversation;
use super::outbox::MoveWatch;
use super::vocabulary::{Channel, Effect, Input, Link};

/// How long the room has to answer a hello or a `sync`.
const ANSWER_WITHIN_S: u32 = 5;
/// A page that was asleep has probably lost its socket, and its user is waiting.
const ANSWER_ON_WAKING_WITHIN_S: u32 = 2;
/// The platform answers a `ping` without the room, so only an answered `sync` shows that events still flow.
const SYNC_IN_MATCH_AFTER_S: u32 = 15;
const SYNC_IN_LOBBY_AFTER_S: u32 = 45;
const SYNC_OWN_AFTER_S: u32 = 300;
/// Keeps proxies from closing a quiet socket.
const PING_EVERY_S: u32 = 20;
/// A socket that ends sooner than this does not count as having worked.
const PROVEN_AFTER_S: u32 = 10;

pub enum SocketEnd {
    /// It worked for a good while.
    Dropped,
    Failed,
    /// Another would do no better: the room refused it, or a proxy let nothing through.
    Blocked,
}

#[derive(Default)]
pub struct SocketAttempt {
    /// The room has spoken on it.
    is_live: bool,
    age_s: u32,
    quiet_s: u32,
    /// The age by which the room must have spoken again.
    answer_due_s: Option<u32>,
    moves: MoveWatch,
}

impl SocketAttempt {
    pub fn begin(room: &mut Conversation) -> Self {
        room.ask(Effect::OpenSocket(room.channel.clone()));
        Self { answer_due_s: Some(ANSWER_WITHIN_S), ..Self::default() }
    }

    /// `Some` if this ends the attempt.
    pub fn handle(&mut self, room: &mut Conversation, input: Input) -> Option<SocketEnd> {
        let end = match input {
            Input::SocketEvent(event) => self.receive(room, event),
            Input::SocketUnavailable => Some(SocketEnd::Blocked),
            Input::SocketClosed | Input::Offline => Some(self.lose(room)),
            Input::Visible(true) | Input::Online if self.is_live => {
                self.check_in(room, ANSWER_ON_WAKING_WITHIN_S);
                None
            }
            Input::Tick => self.tick(room),
            _ => None,
        };
        if end.is_none() {
            self.flush(room);
        }
        end
    }

    pub fn flush(&self, room: &mut Conversation) {
        if !self.is_live {
            return;
        }
        if mem::take(&mut room.wants_reveal) {
            room.ask(Effect::Send(ClientMessage::Sync));
        }
        // A lobby's opening comes before its match's, which says which moves still count.
        if room.running.is_some() {
            while let Some(request) = room.outbox.next_unsent() {
                room.ask(Effect::Send(ClientMessage::Move(request)));
            }
        }
    }

    fn receive(&mut self, room: &mut Conversation, event: Event) -> Option<SocketEnd> {
        if let ServerMessage::Error(ApiError { code, move_id: None, .. }) = event.message
            && matches!(code, ErrorCode::Kicked | ErrorCode::NotFound)
        {
            return Some(SocketEnd::Blocked);
        }
        if event.seq.is_some() {
            self.is_live = true;
            self.quiet_s = 0;
            self.answer_due_s = None;
            room.report(Link::Socket);
        }
        room.receive(event);
        room.is_exhausted.then_some(SocketEnd::Dropped)
    }

    fn tick(&mut self, room: &mut Conversation) -> Option<SocketEnd> {
        self.age_s += 1;
        self.quiet_s += 1;
        let answer_is_late = self.answer_due_s.is_some_and(|due| self.age_s >= due);
        if answer_is_late || self.moves.is_overdue(&room.outbox) {
            return Some(if self.is_live { self.lose(room) } else { SocketEnd::Blocked });
        }
        let patience = match room.channel {
            Channel::Own(_) => SYNC_OWN_AFTER_S,
            _ if room.running.is_some() => SYNC_IN_MATCH_AFTER_S,
            _ => SYNC_IN_LOBBY_AFTER_S,
        };
        if self.quiet_s >= patience && self.answer_due_s.is_none() && room.is_visible {
            self.check_in(room, ANSWER_WITHIN_S);
        } else if self.quiet_s.is_multiple_of(PING_EVERY_S) {
            room.ask(Effect::Ping);
        }
        None
    }

    /// Has the room look at its clocks and at who has gone, then say where things stand.
    fn check_in(&mut self, room: &mut Conversation, answer_within_s: u32) {
        room.ask(Effect::Send(ClientMessage::TimeUp));
        room.ask(Effect::Send(ClientMessage::Sync));
        self.answer_due_s = Some(self.age_s + answer_within_s);
    }

    fn lose(&self, room: &mut Conversation) -> SocketEnd {
        if self.is_live {
            room.report(Link::Reconnecting);
        }
        if self.is_live && self.age_s >= PROVEN_AFTER_S { SocketEnd::Dropped } else { SocketEnd::Failed }
    }
}
