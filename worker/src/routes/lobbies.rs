use protocol::{BotRequest, KickRequest, Lobby, PhraseRequest, Started, UserId};
use room::{Channel, Settings};

use super::{games::brought_by, matches};
use crate::{
    failure::Fallible,
    games::GAMES,
    http::Call,
    limits::Rule,
    objects::room_handle::{LobbyAction, RoomCall, RoomHandle, no_such_room},
    platform::now,
    reply::{self, Reply},
};

pub async fn create(call: &Call) -> Reply {
    let account = call.account().await?;
    let request = GAMES.read_settings_request(call.json_bytes())?;
    let brought = brought_by(call, &request).await?;
    let settings = Settings::new(&request, brought.as_ref(), call.config().rooms()?)?;
    call.limit_new_room(&account.id).await?;
    reply::created(&RoomHandle::open_lobby(&call.env, call.site_origin()?, account.public(), settings).await?)
}

pub async fn invite(call: &Call) -> Reply {
    // The page asks this before it knows whether its token is still good.
    let viewer = call.claims().ok().map(|claims| claims.sub);
    reply::ok(&public_lobby(call, viewer.as_ref()).await?)
}

pub async fn public_lobby(call: &Call, viewer: Option<&UserId>) -> Fallible<Lobby> {
    find(call, viewer).await?.ask(&RoomCall::PublicLobby { origin: call.site_origin()? }).await
}

pub async fn show(call: &Call) -> Reply {
    reply::ok(&act(call, LobbyAction::Look).await?)
}

pub async fn configure(call: &Call) -> Reply {
    call.account().await?;
    let request = GAMES.read_settings_request(call.json_bytes())?;
    let brought = brought_by(call, &request).await?;
    reply::ok(&act(call, LobbyAction::Configure { request, brought }).await?)
}

pub async fn join(call: &Call) -> Reply {
    let account = call.account().await?;
    let lobby = act(call, LobbyAction::Join(account.public())).await?;
    call.db()?
        .add_member(&lobby.id, &account.id, now())
        .await
        .unwrap_or_else(|failure| failure.log("add member"));
    reply::ok(&lobby)
}

pub async fn ready(call: &Call) -> Reply {
    call.account().await?;
    reply::ok(&act(call, LobbyAction::Ready).await?)
}

pub async fn leave(call: &Call) -> Reply {
    let user_id = call.claims()?.sub;
    unseated(call, act(call, LobbyAction::Leave).await?, &user_id).await
}

pub async fn kick(call: &Call) -> Reply {
    call.account().await?;
    let KickRequest { user_id } = call.json()?;
    unseated(call, act(call, LobbyAction::Kick(user_id.clone())).await?, &user_id).await
}

/// The room has the last word on seats, so a stale row does no harm and must not fail the request.
async fn unseated(call: &Call, lobby: Lobby, user_id: &UserId) -> Reply {
    call.db()?.remove_member(&lobby.id, user_id).await.unwrap_or_else(|failure| failure.log("remove member"));
    reply::ok(&lobby)
}

pub async fn add_bot(call: &Call) -> Reply {
    call.account().await?;
    let BotRequest { level } = call.json()?;
    reply::ok(&act(call, LobbyAction::AddBot(level)).await?)
}

pub async fn start(call: &Call) -> Reply {
    let host_id = call.account().await?.id;
    let room = find(call, Some(&host_id)).await?;
    let started: Started = room.ask(&RoomCall::Start { host_id, network: call.address() }).await?;
    reply::ok(&started)
}

pub async fn say(call: &Call) -> Reply {
    let user_id = call.account().await?.id;
    let PhraseRequest { phrase } = call.json()?;
    let room = find(call, Some(&user_id)).await?;
    let kept_apart = call.db()?.kept_apart_from(&user_id).await?;
    room.ask::<()>(&RoomCall::Say { user_id, phrase, kept_apart }).await?;
    reply::no_content()
}

pub async fn events(call: &Call) -> Reply {
    let claims = call.claims()?;
    matches::poll(call, find(call, Some(&claims.sub)).await?, claims, Channel::Lobby).await
}

pub async fn socket(call: &Call) -> Reply {
    matches::upgrade(call, async { find(call, None).await?.connect(Channel::Lobby, call.address()).await })
        .await
}

async fn act(call: &Call, action: LobbyAction) -> Fallible<Lobby> {
    let claims = call.claims()?;
    let room = find(call, Some(&claims.sub)).await?;
    let question = RoomCall::Lobby { user_id: claims.sub.clone(), origin: call.site_origin()?, action };
    room.ask(&matches::with_token(claims, question)).await
}

/// The room that the path's code names. A network that has tried too many wrong codes is not told of right
/// ones either, except that people keep the rooms they already sit in.
async fn find<'a>(call: &'a Call, user_id: Option<&UserId>) -> Fallible<RoomHandle<'a>> {
    let Some(found) = call.db()?.find_lobby(call.parameter("code")?, user_id).await? else {
        call.limiter().spend(Rule::CODE_GUESSES, &call.address()).await?;
        return Err(no_such_room());
    };
    if found.joined_at.is_none() {
        call.limiter().check(Rule::CODE_GUESSES, &call.address()).await?;
    }
    Ok(RoomHandle::new(&call.env, &found.id))
}
