//! What is known of the room, whichever attempt carries its events.

use protocol::{Event, GameData, MatchId, MatchStatus, MoveId, MoveRequest, Seq, ServerMessage};

use super::outbox::Outbox;
use super::vocabulary::{Channel, Effect, Link, Update};
use crate::failure::{Failure, Result};

pub struct Conversation {
    pub channel: Channel,
    pub outbox: Outbox,
    pub is_visible: bool,
    /// The latest event's.
    pub seq: Seq,
    pub running: Option<MatchId>,
    /// A match has ended, and only its next `board_state` shows what was hidden.
    pub wants_reveal: bool,
    /// A match channel has nothing more to say.
    pub is_exhausted: bool,
    /// What the driver has yet to do.
    pub effects: Vec<Effect>,
    link: Link,
}

impl Conversation {
    pub fn new(channel: Channel, unsent: Vec<MoveRequest>, is_visible: bool) -> Self {
        Self {
            channel,
            outbox: Outbox::new(unsent),
            is_visible,
            seq: 0,
            running: None,
            wants_reveal: false,
            is_exhausted: false,
            effects: Vec::new(),
            link: Link::Connecting,
        }
    }

    pub fn ask(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn tell(&mut self, update: Update) {
        self.ask(Effect::Tell(update));
    }

    pub fn report(&mut self, link: Link) {
        if link == self.link {
            return;
        }
        // The own channel is open on every page, and a reload there could lose what someone is typing.
        if self.link == Link::Reconnecting && !matches!(self.channel, Channel::Own(_)) {
            self.ask(Effect::CheckForUpgrade);
        }
        self.link = link.clone();
        self.tell(Update::Link(link));
    }

    pub fn play(&mut self, request: MoveRequest) {
        self.outbox.push(request);
        self.report_pending();
    }

    pub fn take_back(&mut self, play: &GameData) -> bool {
        let is_taken_back = self.outbox.take_back(play);
        if is_taken_back {
            self.report_pending();
        }
        is_taken_back
    }

    pub fn receive(&mut self, Event { seq, message }: Event) {
        let is_new = seq.is_some_and(|seq| seq > self.seq);
        self.seq = self.seq.max(seq.unwrap_or(0));
        match &message {
            ServerMessage::BoardState(state) => {
                let is_active = state.status == MatchStatus::Active;
                self.running = is_active.then(|| state.match_id.clone());
                self.is_exhausted = !is_active && matches!(self.channel, Channel::Match(_));
                self.outbox.restart(self.running.as_ref());
                self.tell(Update::ServerTime(state.server_time));
                self.tell(Update::Message(message));
                self.report_pending();
            }
            ServerMessage::MoveResult(result) => {
                let (id, outcome) = (result.move_id.clone(), result.outcome.clone());
                // The answer to a resent move is already part of the state.
                if is_new {
                    self.tell(Update::Message(message));
                }
                self.settle(id, Ok(outcome));
            }
            ServerMessage::Error(error) => self.refuse(error.move_id.clone(), error.clone().into()),
            ServerMessage::MatchEnd(_) => {
                self.wants_reveal = true;
                self.tell(Update::Message(message));
            }
            _ => self.tell(Update::Message(message)),
        }
    }

    /// A move refused for now stays in the outbox, and goes out again when its attempt times out.
    pub fn refuse(&mut self, id: Option<MoveId>, refusal: Failure) {
        if !refusal.is_temporary() {
            self.settle(id, Err(refusal));
        }
    }

    fn settle(&mut self, id: Option<MoveId>, outcome: Result<GameData>) {
        if let Some(play) = id.and_then(|id| self.outbox.settle(&id)) {
            self.tell(Update::Answer { play, outcome });
            self.report_pending();
        }
    }

    fn report_pending(&mut self) {
        self.tell(Update::Pending(self.outbox.requests().to_vec()));
    }
}
