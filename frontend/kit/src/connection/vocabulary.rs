//! What the state machine hears, and what it asks for.

use protocol::{ClientMessage, Event, EventPage, GameData, MatchId, MoveId, MoveRequest, Seq, ServerMessage};

use crate::failure::{Failure, Result};

#[derive(Clone, Debug, PartialEq)]
pub enum Channel {
    /// A lobby and all its matches, by code.
    Lobby(String),
    /// One match, by id.
    Match(MatchId),
    /// By code. Its one message arrives as news.
    Tournament(String),
    /// A user's own, by their id. Its messages arrive as news too.
    Own(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Link {
    #[default]
    Connecting,
    Socket,
    Polling,
    Reconnecting,
    /// For good: the room is gone, or will not have this user.
    Refused(Failure),
}

pub enum Input {
    /// A second has passed.
    Tick,
    /// The page came into view or went out of it.
    Visible(bool),
    Online,
    Offline,
    Play(MoveRequest),
    /// No socket could be made.
    SocketUnavailable,
    SocketEvent(Event),
    SocketClosed,
    Polled(Result<EventPage>),
    Posted(MoveId, Result<Event>),
    PauseOver,
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Closes the socket and cancels all requests and pauses, so that no attempt hears from an earlier one.
    HangUp,
    /// Opens a socket and says hello on it.
    OpenSocket(Channel),
    Send(ClientMessage),
    Ping,
    /// Replaces any poll that is waiting. Without `after`, it asks for the whole state.
    Poll {
        channel: Channel,
        after: Option<Seq>,
    },
    StopPolling,
    /// Replaces any move that is on its way.
    Post(MoveRequest),
    Pause {
        ms: u32,
    },
    /// An upgrade drops every connection, so one that has come back may lead to a newer site.
    CheckForUpgrade,
    Tell(Update),
}

/// What the page is told.
#[derive(Debug, PartialEq)]
pub enum Update {
    Link(Link),
    Message(ServerMessage),
    ServerTime(f64),
    /// The moves that await an answer.
    Pending(Vec<MoveRequest>),
    Answer {
        play: GameData,
        outcome: Result<GameData>,
    },
}
