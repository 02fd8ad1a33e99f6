//! What can be asked of a room from outside. The caller has already checked the token's signature.

use std::collections::BTreeSet;

use protocol::{
    BotLevel, ErrorCode, GameData, Lobby, MatchId, MoveRequest, Phrase, Seq, SettingsRequest, User, UserId,
};
use room::{Arrangement, Channel, Fixture, RoomIdentity, Settings, SoloDeal, time::Millis};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use territory_online::TableState;
use worker::Env;

use super::{
    known_rooms,
    transport::{Address, Call, Upgrade},
};
use crate::{
    auth::{access::AccountState, token::Claims},
    config::Config,
    db::Db,
    failure::{Failure, Fallible},
    ids::{new_code, new_match_id, new_room_id, room_of_match},
    platform::now,
    reply::Reply,
};

/// Each variant names the type of its answer.
#[derive(Serialize, Deserialize)]
pub enum RoomCall {
    /// `Lobby`
    OpenLobby { identity: RoomIdentity, creator: User, settings: Settings },
    /// `()`
    OpenArranged { identity: RoomIdentity, match_id: MatchId, arrangement: Arrangement },
    /// `BoardState`
    OpenSolo { id: String, match_id: MatchId, player: User, deal: Box<SoloDeal> },
    /// `()`
    OpenFixture { id: String, fixture: Box<Fixture> },
    /// `MatchReport`
    Report,
    /// `MatchReport`
    EndWithRound,
    /// `Lobby`, for nobody in particular.
    PublicLobby { origin: String },
    /// `Lobby`
    Lobby { user_id: UserId, origin: String, action: LobbyAction },
    /// `Started`
    Start { host_id: UserId, network: String },
    /// `()`
    Say { user_id: UserId, phrase: Phrase, kept_apart: BTreeSet<UserId> },
    /// `ActionReply<Event>`
    Match { user_id: UserId, match_id: MatchId, action: MatchAction },
    /// `EventPage`
    Poll { user_id: UserId, channel: Channel, after: Option<Seq>, wait: Millis },
    /// `bool`
    IsPlaying { user_id: UserId, match_id: MatchId },
    /// `Option<UnfinishedMatch>`
    Unfinished(UserId),
    /// `ArchivedMatch`
    Archive(MatchId),
    /// `ActionReply<Table>`
    Table(TableAction),
    /// `RoomFate`
    Expire,
    /// `()`, once the room is gone.
    Close,
    /// `RoomFate`, after following a change to an account.
    Follow(AccountState),
    /// The answer to `call`, unless the token's session has ended.
    WithToken { claims: Claims, call: Box<RoomCall> },
}

impl Call for RoomCall {
    fn is_repeatable(&self) -> bool {
        use LobbyAction::{Configure, Join, Look, Ready};
        match self {
            Self::Start { .. } | Self::Say { .. } => false,
            Self::Lobby { action, .. } => matches!(action, Look | Join(_) | Ready | Configure { .. }),
            Self::Match { action, .. } => {
                matches!(
                    action,
                    MatchAction::Look
                        | MatchAction::SetPaused(_)
                        | MatchAction::Play(MoveRequest { move_id: Some(_), .. })
                )
            }
            Self::Table(action) => !matches!(action, TableAction::Reset { .. }),
            Self::WithToken { call, .. } => call.is_repeatable(),
            Self::OpenLobby { .. }
            | Self::OpenArranged { .. }
            | Self::OpenSolo { .. }
            | Self::OpenFixture { .. }
            | Self::Report
            | Self::EndWithRound
            | Self::PublicLobby { .. }
            | Self::Poll { .. }
            | Self::IsPlaying { .. }
            | Self::Unfinished(_)
            | Self::Archive(_)
            | Self::Expire
            | Self::Close
            | Self::Follow(_) => true,
        }
    }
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
    ClaimWin,
    SetPaused(bool),
}

#[derive(Serialize, Deserialize)]
pub enum TableAction {
    Look,
    Open { name: String, network: String },
    Update(Box<TableState>),
    Reset { network: String },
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
    is_confirmed: bool,
}

impl<'a> RoomHandle<'a> {
    /// For an id that the server made or looked up.
    pub fn new(env: &'a Env, id: &str) -> Self {
        Self { env, id: id.to_owned(), is_confirmed: true }
    }

    /// For an id that a caller gave, which may be no room's.
    pub fn unconfirmed(env: &'a Env, id: &str) -> Self {
        Self { is_confirmed: false, ..Self::new(env, id) }
    }

    pub fn of_match(env: &'a Env, match_id: &str) -> Fallible<Self> {
        let id = room_of_match(match_id)
            .ok_or_else(|| Failure::new(ErrorCode::NotFound, "No match has that id."))?;
        Ok(Self::unconfirmed(env, id))
    }

    /// The room comes first: if D1 then fails, nobody can reach it and its own alarm removes it.
    pub async fn open_lobby(env: &Env, origin: String, creator: User, settings: Settings) -> Fallible<Lobby> {
        let room = RoomHandle::new(env, &new_room_id(Config(env))?);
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
        let room = RoomHandle::new(env, &new_room_id(Config(env))?);
        let code = new_code();
        let match_id = new_match_id(&room.id);
        Db::new(env)?.add_lobby(&room.id, &code, &arrangement.person_ids(), now()).await?;

        let identity = RoomIdentity::with_invite(room.id.clone(), code.clone(), origin);
        room.ask::<()>(&RoomCall::OpenArranged { identity, match_id: match_id.clone(), arrangement }).await?;
        Ok(ArrangedMatch { code, match_id })
    }

    async fn address(&self) -> Fallible<Address<'a>> {
        if !self.is_confirmed && !known_rooms::may_exist(self.env, &self.id).await {
            return Err(no_such_room());
        }
        Ok(Address::new(self.env, "ROOMS", &self.id))
    }

    pub async fn ask<T: DeserializeOwned>(&self, call: &RoomCall) -> Fallible<T> {
        self.address().await?.ask(call).await
    }

    pub async fn relay(&self, call: &RoomCall) -> Reply {
        self.address().await?.relay(call).await
    }

    pub async fn connect(&self, channel: Channel, network: String) -> Reply {
        self.address().await?.upgrade(&Upgrade { channel, network }).await
    }
}
