//! The stored form of a room. Renaming anything here, or in a type it holds, needs a new [`FORMAT`].

use std::collections::BTreeMap;

use protocol::{ApiError, BotLevel, EndReason, GameData, MatchId, MoveId, Seat, Seq, User, UserId};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{
    deal::Deal,
    lobby::Lobby,
    log::{LogIndex, LoggedEvent},
    matches::History,
    presence::Presence,
    seat_index,
    settings::Settings,
    time::Millis,
};

/// Format 2 only adds kinds of [`Change`] and fields with defaults, so format 1 is read as it is.
pub(crate) const FORMAT: u32 = 2;

/// Something that happened. Applying a room's changes in order rebuilds it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    /// Always a log's first change, and never a later one.
    Checkpoint(Box<Checkpoint>),
    Joined {
        user: User,
        bot_level: Option<BotLevel>,
    },
    Left(UserId),
    Kicked(UserId),
    /// The ids are the same unless a guest has signed in to an account.
    UserReplaced {
        former_id: UserId,
        user: User,
    },
    Readied(UserId),
    Configured(Settings),
    Presence(UserId, Presence),
    /// Whether two of the members have had their rated matches for today.
    DailyLimit(bool),
    Dealt(Box<Deal>),
    CountdownEnded,
    Moved {
        #[serde(with = "seat_index")]
        seat: Seat,
        play: GameData,
        move_id: Option<MoveId>,
    },
    Resigned {
        #[serde(with = "seat_index")]
        seat: Seat,
    },
    /// Any sign of life from that player undoes it.
    WentAway {
        #[serde(with = "seat_index")]
        seat: Seat,
        claim_at: Millis,
    },
    WinClaimed {
        #[serde(with = "seat_index")]
        seat: Seat,
    },
    /// A slow turn is about to run out, and its player has been told.
    Reminded,
    TimeRanOut,
    RoundEnded,
    Paused,
    Resumed,
    /// A change of its own, since in format 1 the bots played on, and those moves must still apply.
    LeftToBots(EndReason),
    /// The database reached other ratings than the result foretold.
    RatingsCorrected {
        match_id: MatchId,
        ratings: BTreeMap<UserId, i32>,
    },
    Delivered(MatchId),
}

/// A whole room.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Checkpoint {
    pub lobby: Lobby,
    pub matches: Vec<History>,
    pub seq: Seq,
}

/// Spares a waking room the rows before it. Unlike a checkpoint it leaves them stored, since deleting a row costs as
/// much as writing one, and those who resume still want their events.
#[derive(Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub room: Checkpoint,
    pub log: LogIndex,
}

/// One row of a room's storage: a change and the events that told of it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    pub(crate) format: u32,
    pub(crate) at: Millis,
    pub(crate) change: Change,
    pub events: Vec<LoggedEvent>,
    /// A [`Snapshot`] of the room after this change. It is left unparsed, since most readers want only the events.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) snapshot: Option<Box<RawValue>>,
}

impl Record {
    pub(crate) fn checkpoint(checkpoint: Checkpoint, at: Millis) -> Self {
        Self {
            format: FORMAT,
            at,
            change: Change::Checkpoint(Box::new(checkpoint)),
            events: Vec::new(),
            snapshot: None,
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("records have only string keys")
    }

    pub(crate) fn from_json(json: &str) -> Result<Self, LoadError> {
        let record: Self = serde_json::from_str(json)?;
        if record.format > FORMAT { Err(LoadError::NewerFormat(record.format)) } else { Ok(record) }
    }

    /// Whether this record makes every earlier one needless.
    pub fn is_checkpoint(&self) -> bool {
        matches!(self.change, Change::Checkpoint(_))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("a stored record is unreadable: {0}")]
    Unreadable(#[from] serde_json::Error),
    #[error("a record has format {0}, which only a later release can read")]
    NewerFormat(u32),
    #[error("the log does not begin with a checkpoint")]
    NoCheckpoint,
    #[error("a stored change does not apply: {0}")]
    Inconsistent(#[from] ApiError),
}
