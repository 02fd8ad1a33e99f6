//! The room's one order of events, and who may see each.

use std::collections::VecDeque;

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
    /// By its code. No room has it.
    Tournament(String),
    /// A user's own. No room has this either.
    Person(UserId),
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

    /// What it has on the heap: its text, and about this much for the ids in its channel and audience.
    fn bytes_in_memory(&self) -> usize {
        self.json.get().len() + 96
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

/// What a [`Log`] knows of its rows without holding their events.
#[derive(Serialize, Deserialize)]
pub(crate) struct LogIndex {
    row_ends: Vec<Seq>,
    bytes: usize,
}

/// The events since the last checkpoint. All are in the room's rows, and the latest are held in memory too.
#[derive(Debug)]
pub(crate) struct Log {
    /// For each row, the number of the last event up to it. The first row is the checkpoint.
    row_ends: Vec<Seq>,
    held: VecDeque<LoggedEvent>,
    held_bytes: usize,
    bytes: usize,
}

impl Log {
    /// Events up to `floor` have been folded away.
    pub fn starting_after(floor: Seq) -> Self {
        Self { row_ends: vec![floor], held: VecDeque::new(), held_bytes: 0, bytes: 0 }
    }

    pub fn from_index(LogIndex { row_ends, bytes }: LogIndex) -> Option<Self> {
        (!row_ends.is_empty()).then(|| Self { row_ends, held: VecDeque::new(), held_bytes: 0, bytes })
    }

    pub fn index(&self) -> LogIndex {
        LogIndex { row_ends: self.row_ends.clone(), bytes: self.bytes }
    }

    pub fn seq(&self) -> Seq {
        self.row_ends[self.row_ends.len() - 1]
    }

    pub fn add_row(&mut self, events: Vec<LoggedEvent>) {
        self.row_ends.push(events.last().map_or(self.seq(), |event| event.seq));
        for event in events {
            self.bytes += event.json.get().len();
            self.held_bytes += event.bytes_in_memory();
            self.held.push_back(event);
        }
    }

    pub fn row_count(&self) -> usize {
        self.row_ends.len()
    }

    /// Of all its events, held or not.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn bytes_in_memory(&self) -> usize {
        self.held_bytes
            + self.held.capacity() * size_of::<LoggedEvent>()
            + self.row_ends.capacity() * size_of::<Seq>()
    }

    /// Lets go of the oldest events, which must be stored by now.
    pub fn hold_at_most(&mut self, bytes: usize) {
        while self.held_bytes > bytes
            && let Some(oldest) = self.held.pop_front()
        {
            self.held_bytes -= oldest.bytes_in_memory();
        }
        if self.held.is_empty() {
            self.held.shrink_to_fit();
        }
    }

    /// False if some of the events after `seq` are folded away, or `seq` has not happened.
    pub fn can_resume_after(&self, seq: Seq) -> bool {
        (self.row_ends[0]..=self.seq()).contains(&seq)
    }

    /// How many rows have no event after `seq`.
    pub fn rows_up_to(&self, seq: Seq) -> usize {
        self.row_ends.partition_point(|&end| end <= seq)
    }

    pub fn holds_all_after(&self, seq: Seq) -> bool {
        self.held.front().map_or(self.seq(), |oldest| oldest.seq - 1) <= seq
    }

    pub fn held_after(&self, seq: Seq) -> impl Iterator<Item = &LoggedEvent> {
        self.held.range(self.held.partition_point(|event| event.seq <= seq)..)
    }

    pub fn held(&self, seq: Seq) -> Option<&LoggedEvent> {
        self.held_after(seq.saturating_sub(1)).next().filter(|event| event.seq == seq)
    }
}
