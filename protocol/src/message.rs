//! A room has two kinds of channel, each by socket or by polling.
//!
//! | Channel | Socket | Poll | Carries | Opens with |
//! |---|---|---|---|---|
//! | Match | `/ws/match/{id}` | `GET /api/matches/{id}/events` | that match | `board_state` |
//! | Lobby | `/ws/lobby/{code}` | `GET /api/lobbies/{code}/events` | the lobby and all its matches | `lobby`, then the latest `board_state` |
//!
//! A channel opens that way when `after` is missing or its events are gone; otherwise it resumes.

use serde::{Deserialize, Serialize};

use crate::{
    ApiError, BoardState, GameProgress, Lobby, MatchEnd, MoveRequest, MoveResult, Seq, TerritoryView, UserId,
};

/// A socket's first message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Hello {
    /// An access token.
    pub token: String,
    /// The highest `seq` seen, to resume from. Without it, the channel opens afresh.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<Seq>,
}

/// What a socket may send after its hello, besides the text `ping`, which gets `pong`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    /// Answered by a `move_result` or an `error` with the same `move_id`.
    Move(MoveRequest),
    /// Gives up the running match.
    Resign,
    /// Asks the server to look at its clocks, including who is still present. It has no reply of its own.
    TimeUp,
    /// Asks for the channel's opening messages again.
    Sync,
}

/// Everything a socket or a poll delivers. `GET /api/matches/{id}` and `POST` on its `resign` answer with
/// a `board_state` one, and `POST /api/matches/{id}/moves` with a `move_result`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Event {
    /// Rises with each event, with gaps for other viewers' private ones. Opening messages carry the latest
    /// one, a repeated `move_result` its first, and errors none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seq: Option<Seq>,
    #[serde(flatten)]
    pub message: ServerMessage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    /// The whole lobby, after any change to it.
    Lobby { lobby: Box<Lobby> },
    /// The whole match. It replaces all that the viewer knew.
    BoardState(Box<BoardState>),
    /// To the mover alone.
    MoveResult(Box<MoveResult>),
    /// In a race, to all after each counted move.
    Progress(Progress),
    /// In Territory, to all after each move.
    Position(Box<TerritoryView>),
    /// In Sudoku, to all when a player makes too many mistakes.
    PlayerEliminated(Named),
    /// To all. A race goes on while two players remain.
    PlayerResigned(Named),
    /// To all, as a match's last event.
    MatchEnd(MatchEnd),
    /// On a socket only, to the sender of what was refused.
    Error(ApiError),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Named {
    pub user_id: UserId,
    pub username: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Progress {
    pub user_id: UserId,
    pub username: String,
    #[serde(flatten)]
    pub progress: GameProgress,
}

/// The reply to an event poll: `?after=SEQ&wait=SECONDS`, where `wait` is at most 25.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct EventPage {
    pub events: Vec<Event>,
    /// The next poll's `after`.
    pub seq: Seq,
    /// Fresh, unlike the one in a `board_state` that waited in the log.
    pub server_time: f64,
}
