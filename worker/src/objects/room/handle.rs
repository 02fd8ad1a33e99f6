//! What can be asked of a room from outside. The caller has already checked the token.

use protocol::{
    BotLevel, ErrorCode, Lobby, MatchId, MoveRequest, Seq, SettingsRequest, TableState, User, UserId,
};
use room::{Channel, Opening, Settings, Solo, SolvedPuzzle, time::Millis};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use worker::{Env, Method, Request};

use crate::{
    db::Db,
    failure::{Failure, Fallible},
    http::reply::Reply,
    ids::{new_code, new_room_id, room_of_match},
    objects::{OBJECT_URL, accepted, ask, stub},
    platform::now,
};

/// Marks a request as a socket's upgrade, and holds its [`Channel`] as JSON.
pub(super) const CHANNEL_HEADER: &str = "Gridhall-Channel";

/// Each variant names the type of its answer.
#[derive(Serialize, Deserialize)]
pub enum RoomCall {
    /// `Lobby`
    OpenLobby { opening: Opening, creator: User, settings: Settings },
    /// `BoardState`
    OpenSolo { id: String, match_id: MatchId, player: User, puzzle: SolvedPuzzle, terms: Solo },
    /// `Lobby`, for nobody in particular.
    Glance { origin: String },
    /// `Lobby`
    Lobby { user_id: UserId, origin: String, action: LobbyAction },
    /// `Started`
    Start { host_id: UserId },
    /// `Acted<Event>`
    Match { user_id: UserId, match_id: MatchId, action: MatchAction },
    /// `EventPage`
    Poll { user_id: UserId, channel: Channel, after: Option<Seq>, wait: Millis },
    /// `bool`
    IsPlaying { user_id: UserId, match_id: MatchId },
    /// `ArchivedMatch`
    Archive(MatchId),
    /// `Acted<Table>`
    Table(TableAction),
    /// `RoomFate`
    Expire,
}

#[derive(Serialize, Deserialize)]
pub enum LobbyAction {
    Look,
    Join(User),
    Ready,
    Leave,
    Kick(UserId),
    AddBot(BotLevel),
    Configure(Box<SettingsRequest>, Option<SolvedPuzzle>),
}

#[derive(Serialize, Deserialize)]
pub enum MatchAction {
    Look,
    Play(MoveRequest),
    Resign,
}

#[derive(Serialize, Deserialize)]
pub enum TableAction {
    Look,
    Open(String),
    Update(Box<TableState>),
    Reset,
}

#[derive(Serialize, Deserialize)]
pub struct Acted<T> {
    pub reply: T,
    /// It was a move that had been made before.
    pub repeated: bool,
}

pub fn no_such_room() -> Failure {
    Failure::new(ErrorCode::NotFound, "There is no such room. It may have expired.")
}

pub struct RoomHandle<'a> {
    env: &'a Env,
    pub id: String,
}

impl<'a> RoomHandle<'a> {
    pub fn new(env: &'a Env, id: &str) -> Self {
        Self { env, id: id.to_owned() }
    }

    pub fn of_match(env: &'a Env, match_id: &str) -> Fallible<Self> {
        let id = room_of_match(match_id)
            .ok_or_else(|| Failure::new(ErrorCode::NotFound, "No match has that id."))?;
        Ok(Self::new(env, id))
    }

    /// The room comes first: if D1 then fails, nobody can reach it and its own alarm removes it.
    pub async fn open_lobby(env: &Env, origin: String, creator: User, settings: Settings) -> Fallible<Lobby> {
        let room = RoomHandle::new(env, &new_room_id());
        let opening = Opening::lobby(room.id.clone(), new_code(), origin);
        let lobby: Lobby = room.ask(&RoomCall::OpenLobby { opening, creator, settings }).await?;
        Db::new(env)?.add_lobby(&lobby.id, &lobby.code, &lobby.creator_id, now()).await?;
        Ok(lobby)
    }

    pub async fn ask<T: DeserializeOwned>(&self, call: &RoomCall) -> Fallible<T> {
        ask(stub(self.env, "ROOMS", &self.id)?, call).await
    }

    pub async fn connect(&self, channel: &Channel) -> Reply {
        let mut request = Request::new(OBJECT_URL, Method::Get)?;
        request.headers_mut()?.set("Upgrade", "websocket")?;
        request.headers_mut()?.set(CHANNEL_HEADER, &serde_json::to_string(channel)?)?;
        accepted(stub(self.env, "ROOMS", &self.id)?.fetch_with_request(request).await?).await
    }
}
