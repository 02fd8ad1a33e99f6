//! A room has two kinds of channel, each by socket or by polling.
//!
//! | Channel | Socket | Poll | Carries | Opens with |
//! |---|---|---|---|---|
//! | Match | `/ws/match/{id}` | `GET /api/matches/{id}/events` | that match | `board_state` |
//! | Lobby | `/ws/lobby/{code}` | `GET /api/lobbies/{code}/events` | the lobby and all its matches | `lobby`, then the latest `board_state` |
//!
//! A channel opens that way when `after` is missing or its events are gone; otherwise it resumes.

use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::{Map, Value};

use crate::{
    ApiError, AwayPlayer, BoardState, Finisher, GameData, Lobby, MatchEnd, MatchPlayer, MoveRequest,
    MoveResult, Seq, UserId,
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
    /// Wins the running match, once every rival is away and their `claim_at` has passed.
    Claim,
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

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    /// The whole lobby, after any change to it.
    Lobby { lobby: Box<Lobby> },
    /// The whole match. It replaces all that the viewer knew.
    BoardState(Box<BoardState>),
    /// To the mover alone.
    MoveResult(Box<MoveResult>),
    /// To all. A race goes on while two players remain.
    PlayerResigned(Named),
    /// To all, in a race that goes on until all are done.
    PlayerFinished(Finisher),
    /// To all, when a player goes away or comes back.
    Away(Away),
    /// To all, as a match's last event.
    MatchEnd(MatchEnd),
    /// On a socket only, to the sender of what was refused.
    Error(ApiError),
    /// To all: a message of the game's own, `type` included.
    #[serde(untagged)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    News(GameData),
}

impl ServerMessage {
    /// A shared message that is malformed is an error, where a derived reader would take it for news.
    fn from_fields(mut fields: Map<String, Value>) -> Result<Self, serde_json::Error> {
        #[derive(Deserialize)]
        struct WithLobby {
            lobby: Box<Lobby>,
        }
        let Some(Value::String(tag)) = fields.remove("type") else {
            return Err(de::Error::missing_field("type"));
        };
        let body = GameData::of(&fields);
        Ok(match tag.as_str() {
            "lobby" => Self::Lobby { lobby: body.read::<WithLobby>()?.lobby },
            "board_state" => Self::BoardState(body.read()?),
            "move_result" => Self::MoveResult(body.read()?),
            "player_resigned" => Self::PlayerResigned(body.read()?),
            "player_finished" => Self::PlayerFinished(body.read()?),
            "away" => Self::Away(body.read()?),
            "match_end" => Self::MatchEnd(body.read()?),
            "error" => Self::Error(body.read()?),
            _ => {
                fields.insert("type".to_owned(), Value::String(tag));
                Self::News(GameData::of(&fields))
            }
        })
    }
}

impl<'de> Deserialize<'de> for ServerMessage {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_fields(Map::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Named {
    pub user_id: UserId,
    pub username: String,
}

impl From<&MatchPlayer> for Named {
    fn from(player: &MatchPlayer) -> Self {
        Self { user_id: player.user_id.clone(), username: player.username.clone() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Away {
    /// All who are away now.
    pub players: Vec<AwayPlayer>,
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
