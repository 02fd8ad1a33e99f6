//! The caller's own account.

use futures_util::future::join_all;
use protocol::{
    AccountDeletion, ApiError, ErrorCode, Lobby, Me, NameChange, PasswordChange, PasswordReset, UserId,
};
use room::time::iso8601;

use crate::{
    auth::{fields, refuse_banned},
    db::users::Account,
    failure::{Failure, Fallible},
    games::GAMES,
    http::{Call, session},
    ids::fingerprint,
    limits::Rule,
    objects::{
        hasher, person_handle,
        room_handle::{RoomCall, RoomHandle},
    },
    platform::now,
    reply::{self, Reply},
};

/// Each room is a subrequest.
const ROOMS_LISTED: u32 = 10;

pub async fn me(call: &Call) -> Reply {
    describe(call, call.account().await?).await
}

pub async fn rename(call: &Call) -> Reply {
    let account = call.account().await?;
    let NameChange { display_name } = call.json()?;
    let display_name = fields::display_name("display_name", &display_name)?.to_owned();
    if display_name != account.display_name {
        call.limiter().spend(Rule::RENAMES, account.id.as_str()).await?;
        call.db()?.set_display_name(&account.id, &display_name, now()).await?;
        person_handle::pass_on_change(&call.env, &account.id).await;
    }
    describe(call, Account { display_name, ..account }).await
}

async fn describe(call: &Call, account: Account) -> Reply {
    let standing = call.db()?.standings(&account.id).await?.in_game(&GAMES.default_game().id());
    let rooms = own_lobbies(call, &account.id).await?;
    reply::ok(&Me {
        id: account.id,
        username: account.username,
        display_name: account.display_name,
        kind: account.kind,
        email: account.email,
        elo_rating: standing.elo_rating,
        wins: standing.wins,
        losses: standing.losses,
        created_at: iso8601(account.created_at),
        rooms,
    })
}

/// A room that has expired, or does not answer, is left out.
async fn own_lobbies(call: &Call, user_id: &UserId) -> Fallible<Vec<Lobby>> {
    let question = RoomCall::PublicLobby { origin: call.site_origin()? };
    let rooms = call.db()?.rooms_of(user_id, ROOMS_LISTED).await?;
    let asked =
        rooms.iter().map(async |room| RoomHandle::new(&call.env, &room.id).ask::<Lobby>(&question).await);
    let lobbies = join_all(asked).await.into_iter().flatten();
    Ok(lobbies.filter(|lobby| lobby.players.iter().any(|player| player.user_id == *user_id)).collect())
}

pub async fn change_password(call: &Call) -> Reply {
    let account = call.account().await?;
    let PasswordChange { current_password, new_password } = call.json()?;
    if account.password_hash.is_none() {
        return Err(Failure::new(
            ErrorCode::AccountRequired,
            "A guest has no password. Register to get one.",
        ));
    }
    fields::password("new_password", &new_password)?;
    confirm_password(call, &account, "current_password", &current_password).await?;
    sign_in_anew(call, &account.id, &hasher::hash(&call.env, &new_password).await?).await
}

pub async fn reset_password(call: &Call) -> Reply {
    call.config().secret()?;
    let PasswordReset { token, new_password } = call.json()?;
    fields::password("new_password", &new_password)?;
    call.limiter().spend(Rule::SIGN_INS, &call.address()).await?;
    // Hashed first, so that a failure there does not use up the link.
    let password_hash = hasher::hash(&call.env, &new_password).await?;
    let user_id = call.db()?.redeem_reset(&fingerprint(token.trim()), now()).await?;
    let spent = || {
        Failure::new(
            ErrorCode::InvalidToken,
            "This reset link has expired or been used. Ask the site's owner for another.",
        )
    };
    sign_in_anew(call, &user_id.ok_or_else(spent)?, &password_hash).await
}

async fn sign_in_anew(call: &Call, user_id: &UserId, password_hash: &str) -> Reply {
    let db = call.db()?;
    db.set_password(user_id, password_hash, now()).await?;
    person_handle::pass_on_change(&call.env, user_id).await;
    let account =
        db.user_by_id(user_id).await?.ok_or_else(|| Failure::Fault("a user's row is missing".to_owned()))?;
    refuse_banned(&account)?;
    session::begin_as_heir(call, &account).await
}

pub async fn delete(call: &Call) -> Reply {
    let account = call.account().await?;
    let AccountDeletion { password } = call.json()?;
    if account.password_hash.is_some() {
        let password = password.ok_or_else(|| ApiError::invalid("password", "is required"))?;
        confirm_password(call, &account, "password", &password).await?;
    }
    call.db()?.erase_user(&account.id, now()).await?;
    person_handle::pass_on_change(&call.env, &account.id).await;
    session::forget(call, reply::no_content()?)
}

/// `./dev admin` writes to the database and then calls this. It needs no token, since it only does now what the
/// next sweep would.
pub async fn pass_on_changes(call: &Call) -> Reply {
    person_handle::pass_on_waiting_changes(&call.env).await?;
    reply::no_content()
}

async fn confirm_password(call: &Call, account: &Account, field: &str, password: &str) -> Fallible<()> {
    if call.try_password(&account.username, Some(account), password).await? {
        return Ok(());
    }
    Err(ApiError::new(ErrorCode::WrongPassword, "That is not this account's password.")
        .in_field(field)
        .into())
}
