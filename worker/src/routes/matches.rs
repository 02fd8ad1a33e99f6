//! Playing. A match id leads straight to its room, so only a replay touches D1.

use protocol::{ApiError, ErrorCode, MatchId, Occasion, Replay, Seq, User};
use room::{ArchivedMatch, Arranger, Channel, RawEvent, time::SECOND};

use crate::{
    auth::token::Claims,
    db::users::Account,
    failure::{Failure, Fallible},
    games::GAMES,
    http::Call,
    objects::{
        room_handle::{ActionReply, MatchAction, RoomCall, RoomHandle},
        tournament_handle::{TournamentCall, TournamentHandle},
    },
    platform::now,
    reply::{self, Reply},
};

pub async fn show(call: &Call) -> Reply {
    act(call, call.claims()?, MatchAction::Look).await
}

pub async fn play(call: &Call) -> Reply {
    act(call, call.claims()?, MatchAction::Play(GAMES.read_move_request(&call.body)?)).await
}

pub async fn resign(call: &Call) -> Reply {
    act(call, call.claims()?, MatchAction::Resign).await
}

pub async fn claim_win(call: &Call) -> Reply {
    act(call, call.claims()?, MatchAction::ClaimWin).await
}

pub async fn set_paused(call: &Call, is_paused: bool) -> Reply {
    act(call, call.claims()?, MatchAction::SetPaused(is_paused)).await
}

async fn act(call: &Call, claims: Claims, action: MatchAction) -> Reply {
    let question = RoomCall::Match { user_id: claims.sub.clone(), match_id: match_id(call)?, action };
    relay(call, room_of(call)?, &with_token(claims, question)).await
}

/// Has the room refuse `question` if the token's session has ended.
pub fn with_token(claims: Claims, question: RoomCall) -> RoomCall {
    RoomCall::WithToken { claims, call: Box::new(question) }
}

/// A repeated move is no new legal move, so it counts as traffic.
pub async fn relay(call: &Call, room: RoomHandle<'_>, question: &RoomCall) -> Reply {
    let acted: ActionReply<RawEvent> = room.ask(question).await?;
    if acted.repeated {
        call.limit_traffic(None).await?;
    }
    reply::ok(&acted.reply)
}

pub async fn events(call: &Call) -> Reply {
    let claims = call.claims()?;
    poll(call, room_of(call)?, claims, Channel::Match(match_id(call)?)).await
}

pub async fn poll(call: &Call, room: RoomHandle<'_>, claims: Claims, channel: Channel) -> Reply {
    let after = call.query_number("after", 0..=Seq::MAX)?;
    let wait = call.affordable_wait().await?;
    let question = RoomCall::Poll { user_id: claims.sub.clone(), channel, after, wait: wait.time };
    room.relay(&with_token(claims, question)).await
}

pub async fn socket(call: &Call) -> Reply {
    upgrade(call, async { room_of(call)?.connect(Channel::Match(match_id(call)?), call.address()).await })
        .await
}

pub async fn upgrade(call: &Call, connect: impl Future<Output = Reply>) -> Reply {
    if !call.header("Upgrade").is_some_and(|protocol| protocol.eq_ignore_ascii_case("websocket")) {
        return Err(Failure::new(ErrorCode::UpgradeRequired, "This route is a WebSocket."));
    }
    match connect.await {
        Err(Failure::Refused(refusal)) if refusal.code == ErrorCode::NotFound => {
            reply::refusal_by_socket(refusal)
        }
        outcome => outcome,
    }
}

pub async fn replay(call: &Call) -> Reply {
    reply::ok(&load_replay(call).await?)
}

pub async fn load_replay(call: &Call) -> Fallible<Replay> {
    let archive = load_archive(call, call.parameter("id")?).await?;
    if let Err(sealed) = refuse_while_sealed(&archive) {
        let may_see = |caller: Account| {
            caller.is_admin() || archive.players.iter().any(|player| player.user_id == caller.id)
        };
        if !call.account_if_signed_in().await?.is_some_and(may_see) {
            return Err(sealed.into());
        }
    }
    let mut replay = with_names(call, archive).await?;
    let ratings = call.db()?.ratings_after(&replay.result).await?;
    room::apply_recorded_ratings(&mut replay.result, &ratings);
    Ok(replay)
}

/// From D1, or from the room while the result is on its way there.
pub async fn load_archive(call: &Call, match_id: &str) -> Fallible<ArchivedMatch> {
    let room = RoomHandle::of_match(&call.env, match_id)?;
    let mut archive = match call.db()?.archived_match(match_id).await? {
        Some(archive) => archive,
        None => room.ask(&RoomCall::Archive(match_id.to_owned())).await?,
    };
    // A tournament's race is sealed until its round's deadline, but most rounds end sooner.
    if let (Some(Arranger::Tournament(code)), Some(Occasion::Tournament { round })) =
        (&archive.arranger, &archive.occasion)
        && refuse_while_sealed(&archive).is_err()
        && TournamentHandle::new(&call.env, code).ask(TournamentCall::IsRoundOver(*round)).await?
    {
        archive.sealed_until = None;
    }
    if let (Some(Arranger::Challenge(id)), Some(Occasion::Challenge)) = (&archive.arranger, &archive.occasion)
        && call.db()?.challenge(id, now()).await?.is_none()
    {
        archive.sealed_until = None;
    }
    Ok(archive)
}

pub fn refuse_while_sealed(archive: &ArchivedMatch) -> Result<(), ApiError> {
    let Some(until) = archive.sealed_until.filter(|&until| now() < until) else { return Ok(()) };
    let detail = match archive.occasion {
        Some(Occasion::Tournament { .. }) => {
            "This replay opens to everyone when its tournament's round is over."
        }
        Some(Occasion::Challenge) => "This replay opens to everyone when its challenge is over.",
        _ => "This is today's daily puzzle. Its replay opens to everyone when the day is over.",
    };
    let seconds_left = until.saturating_sub(now()).div_ceil(SECOND) as u32;
    Err(ApiError::new(ErrorCode::StillCounts, detail).retry_after(seconds_left))
}

pub async fn with_names(call: &Call, archive: ArchivedMatch) -> Fallible<Replay> {
    let users = users_of(call, &archive).await?;
    Ok(archive.into_replay(&users, GAMES)?)
}

/// The match's players, and those whom its ghosts are recordings of, as they are now.
pub async fn users_of(call: &Call, archive: &ArchivedMatch) -> Fallible<Vec<User>> {
    let user_ids: Vec<_> = archive.players.iter().map(|player| player.user_id.behind_ghost()).collect();
    let players = call.db()?.rated_users(&user_ids, &archive.setup.game).await?;
    let users = players.into_iter().map(|rated| rated.user).collect();
    match &archive.arranger {
        // The organiser may have hidden the names that they chose.
        Some(Arranger::Tournament(code)) => {
            TournamentHandle::new(&call.env, code).ask(TournamentCall::AsEntrants(users)).await
        }
        _ => Ok(users),
    }
}

fn match_id(call: &Call) -> Fallible<MatchId> {
    call.parameter("id").map(MatchId::from)
}

fn room_of(call: &Call) -> Fallible<RoomHandle<'_>> {
    RoomHandle::of_match(&call.env, call.parameter("id")?)
}
