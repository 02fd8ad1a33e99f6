//! What can be asked of a room from outside. The caller has already checked the token.

use protocol::{
    BotLevel, ErrorCode, GameData, Lobby, MatchId, MoveRequest, Seq, SettingsRequest, User, UserId,
};
use room::{Arrangement, Channel, RoomIdentity, Settings, SoloDeal, time::Millis};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use territory_online::TableState;
use worker::{Env, Method, Request};

use super::transport::{OBJECT_URL, accepted, ask, stub};
use crate::{
    db::Db,
    failure::{Failure, Fallible},
    ids::{new_code, new_match_id, new_room_id, room_of_match},
    platform::now,
    reply::Reply,
};

/// Marks a request as a socket's upgrade, and holds its [`Channel`] as JSON.
pub(super) const CHANNEL_HEADER: &str = "Gridhall-Channel";

/// Each variant names the type of its answer.
#[derive(Serialize, Deserialize)]
pub enum RoomCall {
    /// `Lobby`
    OpenLobby { identity: RoomIdentity, creator: User, settings: Settings },
    /// `()`
    OpenArranged { identity: RoomIdentity, match_id: MatchId, arrangement: Arrangement },
    /// `BoardState`
    OpenSolo { id: String, match_id: MatchId, player: User, deal: SoloDeal },
    /// `Lobby`, for nobody in particular.
    PublicLobby { origin: String },
    /// `Lobby`
    Lobby { user_id: UserId, origin: String, action: LobbyAction },
    /// `Started`
    Start { host_id: UserId },
    /// `ActionReply<Event>`
    Match { user_id: UserId, match_id: MatchId, action: MatchAction },
    /// `EventPage`
    Poll { user_id: UserId, channel: Channel, after: Option<Seq>, wait: Millis },
    /// `bool`
    IsPlaying { user_id: UserId, match_id: MatchId },
    /// `ArchivedMatch`
    Archive(MatchId),
    /// `ActionReply<Table>`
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
    Configure { request: SettingsRequest, brought: Option<GameData> },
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
pub struct ActionReply<T> {
    pub reply: T,
    /// It was a move that had been made before.
    pub repeated: bool,
}

/// Where the players of an arranged match find it.
pub struct ArrangedMatch {
    pub code: String,
    pub match_id: MatchId,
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
        let identity = RoomIdentity::with_invite(room.id.clone(), new_code(), origin);
        let lobby: Lobby = room.ask(&RoomCall::OpenLobby { identity, creator, settings }).await?;
        Db::new(env)?.add_lobby(&lobby.id, &lobby.code, &[&lobby.creator_id], now()).await?;
        Ok(lobby)
    }

    /// Opens a room whose match is already dealt. Its result goes to the arrangement's `arranger`.
    ///
    /// D1 comes first here, since a match that nobody can reach would still run, and be rated. If the room then
    /// fails, the sweep removes its rows.
    pub async fn arrange_match(
        env: &Env,
        origin: String,
        arrangement: Arrangement,
    ) -> Fallible<ArrangedMatch> {
        let room = RoomHandle::new(env, &new_room_id());
        let code = new_code();
        let match_id = new_match_id(&room.id);
        Db::new(env)?.add_lobby(&room.id, &code, &arrangement.person_ids(), now()).await?;

        let identity = RoomIdentity::with_invite(room.id.clone(), code.clone(), origin);
        room.ask::<()>(&RoomCall::OpenArranged { identity, match_id: match_id.clone(), arrangement }).await?;
        Ok(ArrangedMatch { code, match_id })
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
