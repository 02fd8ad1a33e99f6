//! Long polling, for networks that block sockets. A waiting poll keeps its room awake, so a hidden page has none.

use std::mem;

use protocol::{Event, EventPage, MoveId, Seq};

use super::conversation::Conversation;
use super::outbox::MoveWatch;
use super::vocabulary::{Channel, Effect, Input, Link, Update};
use crate::failure::Result;

/// Between matches, sockets get another chance after this long.
const RETRY_SOCKET_AFTER_S: u32 = 120;
/// How long a stopgap lasts: polling a match in place of its lobby, or waiting hidden with no connection.
const STOPGAP_S: u32 = 10;

/// It is `Ok` when the channel has no more to say, or when it is time to try a socket again.
pub type PollEnd = Result<()>;

pub struct PollAttempt {
    /// The conversation's channel, or as a stopgap its running match.
    pub channel: Channel,
    /// A poll has been answered.
    is_live: bool,
    /// Moves go one at a time, so that they arrive in the order they were made.
    is_posting: bool,
    age_s: u32,
    moves: MoveWatch,
}

impl PollAttempt {
    pub fn begin(room: &mut Conversation, channel: Channel) -> Self {
        let attempt =
            Self { channel, is_live: false, is_posting: false, age_s: 0, moves: MoveWatch::default() };
        attempt.poll(room, None);
        attempt
    }

    /// `Some` if this ends the attempt.
    pub fn handle(&mut self, room: &mut Conversation, input: Input) -> Option<PollEnd> {
        let end = match input {
            Input::Polled(Ok(page)) => self.receive(room, page),
            Input::Polled(Err(failure)) => Some(Err(failure)),
            Input::Posted(id, reply) => self.posted(room, id, reply),
            Input::Visible(_) | Input::Online | Input::Offline => {
                self.poll(room, None);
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

    pub fn flush(&mut self, room: &mut Conversation) {
        if self.is_live
            && !self.is_posting
            && let Some(request) = room.outbox.next_unsent()
        {
            self.is_posting = true;
            room.ask(Effect::Post(request));
        }
    }

    fn poll(&self, room: &mut Conversation, after: Option<Seq>) {
        let channel = self.channel.clone();
        room.ask(if room.is_visible { Effect::Poll { channel, after } } else { Effect::StopPolling });
    }

    fn receive(&mut self, room: &mut Conversation, page: EventPage) -> Option<PollEnd> {
        self.is_live = true;
        room.report(Link::Polling);
        room.tell(Update::ServerTime(page.server_time));
        for event in page.events {
            room.receive(event);
        }
        if self.has_served(room) {
            return Some(Ok(()));
        }
        let wants_whole_state = mem::take(&mut room.wants_reveal);
        self.poll(room, (!wants_whole_state).then_some(page.seq));
        None
    }

    fn has_served(&self, room: &Conversation) -> bool {
        let between_matches = room.running.is_none();
        if self.channel == room.channel {
            room.is_exhausted || (between_matches && self.age_s >= RETRY_SOCKET_AFTER_S)
        } else {
            between_matches || self.age_s >= STOPGAP_S
        }
    }

    fn posted(&mut self, room: &mut Conversation, id: MoveId, reply: Result<Event>) -> Option<PollEnd> {
        self.is_posting = false;
        match reply {
            // A new answer is left for the poll to bring, in its place among the other events.
            Ok(answer) if answer.seq > Some(room.seq) => {}
            Ok(repeat) => room.receive(repeat),
            Err(failure) if failure.is_temporary() => return Some(Err(failure)),
            Err(refusal) => room.refuse(Some(id), refusal),
        }
        None
    }

    fn tick(&mut self, room: &mut Conversation) -> Option<PollEnd> {
        self.age_s += 1;
        if !self.is_live && self.age_s >= STOPGAP_S && !room.is_visible {
            return Some(Ok(()));
        }
        if self.moves.is_overdue(&room.outbox) {
            room.report(Link::Reconnecting);
            self.moves = MoveWatch::default();
            self.is_posting = false;
            self.poll(room, None);
        }
        None
    }
}
