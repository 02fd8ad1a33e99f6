//! The room's one order of events, and who may see each.

use protocol::{Event, MatchId, Seq, ServerMessage, UserId};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// An [`Event`] as JSON. It is encoded once, however many viewers get it.
pub type RawEvent = Box<RawValue>;

pub(crate) fn encode(seq: Seq, message: ServerMessage) -> RawEvent {
    serde_json::value::to_raw_value(&Event { seq: Some(seq), message }).expect("events have only string keys")
}

/// What a socket or a poll follows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Channel {
    /// The lobby and every match.
    Lobby,
    Match(MatchId),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Audience {
    Everyone,
    Only(UserId),
    AllBut(Vec<UserId>),
}

/// A message on its way into the log.
pub(crate) struct Announcement {
    pub channel: Channel,
    pub audience: Audience,
    pub message: ServerMessage,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LoggedEvent {
    pub seq: Seq,
    channel: Channel,
    audience: Audience,
    pub json: RawEvent,
}

impl LoggedEvent {
    pub(crate) fn new(seq: Seq, Announcement { channel, audience, message }: Announcement) -> Self {
        Self { seq, channel, audience, json: encode(seq, message) }
    }

    /// Whether `viewer`, following `channel`, gets this event.
    pub fn reaches(&self, viewer: &UserId, channel: &Channel) -> bool {
        let addressed = match &self.audience {
            Audience::Everyone => true,
            Audience::Only(user_id) => user_id == viewer,
            Audience::AllBut(user_ids) => !user_ids.contains(viewer),
        };
        addressed && (*channel == Channel::Lobby || *channel == self.channel)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Log {
    /// Events up to this one have been folded away.
    floor: Seq,
    events: Vec<LoggedEvent>,
    bytes: usize,
}

impl Log {
    pub fn starting_after(floor: Seq) -> Self {
        Self { floor, ..Self::default() }
    }

    pub fn seq(&self) -> Seq {
        self.events.last().map_or(self.floor, |event| event.seq)
    }

    pub fn extend(&mut self, events: impl IntoIterator<Item = LoggedEvent>) {
        for event in events {
            self.bytes += event.json.get().len();
            self.events.push(event);
        }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// `None` if some of those events are gone, or `seq` has not happened.
    pub fn after(&self, seq: Seq) -> Option<&[LoggedEvent]> {
        if !(self.floor..=self.seq()).contains(&seq) {
            return None;
        }
        let first_missed = self.events.partition_point(|event| event.seq <= seq);
        Some(&self.events[first_missed..])
    }
}
