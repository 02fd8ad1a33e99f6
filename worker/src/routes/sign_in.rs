//! Getting a token: as a guest, by registering, by password, or by the session cookie.

use protocol::{
    ApiError, ErrorCode, GuestRequest, LoginRequest, RegisterRequest, Registered, Token, UserId, UserKind,
};
use room::time::iso8601;

use super::{site, tournaments};
use crate::{
    auth::{fields, recovery_code, refuse_banned},
    db::users::Registration,
    failure::Failure,
    games::GAMES,
    http::{Call, session},
    ids::new_id,
    limits::Rule,
    objects::{hasher, person_handle},
    platform::now,
    reply::{self, Reply},
};

pub async fn guest(call: &Call) -> Reply {
    call.config().secret()?;
    let GuestRequest { name, tournament } = call.json()?;
    let id = UserId::from(new_id());
    let name = match name.filter(|name| !name.trim().is_empty()) {
        Some(name) => fields::display_name("name", &name)?.to_owned(),
        None => format!("Guest {}", id.as_str()[..4].to_uppercase()),
    };
    let rule = match tournament {
        Some(code) if tournaments::look_up(call, &code).await?.is_running() => Rule::TOURNAMENT_GUESTS,
        _ => Rule::GUESTS,
    };
    call.limiter().spend(rule, &call.address()).await?;
    let guest = call.db()?.add_guest(&id, &format!("{}{id}", fields::GUEST_PREFIX), &name, now()).await?;
    let guest = guest.ok_or_else(|| Failure::Fault("a new guest was not returned".to_owned()))?;
    session::begin(call, &guest, |token| reply::created(&token)).await
}

pub async fn register(call: &Call) -> Reply {
    call.config().secret()?;
    if !site::in_force(call).await?.registration_open {
        return Err(Failure::new(
            ErrorCode::RegistrationClosed,
            "This site takes no new accounts. You can still play as a guest.",
        ));
    }
    let request: RegisterRequest = call.json()?;
    let username = fields::username(&request.username)?;
    let email = fields::email(&request.email)?;
    let password = fields::password("password", &request.password)?;
    let guest = call.optional_account().await?.filter(|caller| caller.kind == UserKind::Guest);
    let id = guest.as_ref().map_or_else(|| UserId::from(new_id()), |guest| guest.id.clone());
    call.limiter().spend(Rule::SIGN_UPS, &call.address()).await?;

    let db = call.db()?;
    let password_hash = &hasher::hash(&call.env, password).await?;
    let kind = if request.bot == Some(true) { UserKind::Bot } else { UserKind::Account };
    let recovery_code = recovery_code::generate();
    let recovery_hash = &recovery_code::hash(&recovery_code);
    let account = db
        .register(&id, &Registration { username, email, password_hash, recovery_hash, kind }, now())
        .await
        .map_err(explain_duplicate)?;
    let account = account.ok_or_else(|| {
        Failure::new(ErrorCode::InvalidToken, "This guest has just been registered. Sign in.")
    })?;

    if guest.is_some() {
        db.note_registration(&id, now()).await?;
        person_handle::pass_on_change(&call.env, &id).await;
    }

    let standing = db.standings(&id).await?.in_game(&GAMES.default_game().id());
    let registered = |token: Token| Registered {
        id: token.user.id,
        username: token.user.username,
        display_name: token.user.display_name,
        kind,
        email: email.to_owned(),
        elo_rating: standing.elo_rating,
        wins: standing.wins,
        losses: standing.losses,
        created_at: iso8601(account.created_at),
        access_token: token.access_token,
        token_type: token.token_type,
        expires_in: token.expires_in,
        recovery_code,
    };
    session::begin(call, &account, |token| reply::created(&registered(token))).await
}

fn explain_duplicate(failure: Failure) -> Failure {
    if failure.is_duplicate_of("users.username") {
        ApiError::new(ErrorCode::UsernameTaken, "That username is taken.").in_field("username").into()
    } else if failure.is_duplicate_of("users.email_key") {
        ApiError::new(ErrorCode::EmailTaken, "That email already has an account.").in_field("email").into()
    } else {
        failure
    }
}

pub async fn login(call: &Call) -> Reply {
    call.config().secret()?;
    let LoginRequest { username, password } = call.json_or_form()?;
    let wrong = || Failure::new(ErrorCode::BadCredentials, "The username or the password is wrong.");
    let name = username.trim();
    if !fields::is_username(name) && fields::email(name).is_err() {
        return Err(wrong());
    }
    let account = call.db()?.user_by_name_or_email(name).await?;
    let is_right = call.try_password(name, account.as_ref(), &password).await?;
    let account = account.filter(|_| is_right).ok_or_else(wrong)?;
    refuse_banned(&account)?;
    session::begin_as_heir(call, &account, |token| reply::ok(&token)).await
}

pub async fn refresh(call: &Call) -> Reply {
    session::resume(call).await
}

pub async fn logout(call: &Call) -> Reply {
    session::end(call, reply::no_content()?).await
}
