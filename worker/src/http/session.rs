//! The cookie that keeps a browser signed in. It is never rotated, so tabs can refresh at the same time.

use protocol::{ErrorCode, UserId};
use room::time::{Millis, SECOND};
use worker::Response;

use super::call::Call;
use crate::{
    db::users::Account,
    failure::{Failure, Fallible},
    ids::{fingerprint, new_secret},
    platform::now,
    reply::Reply,
};

const COOKIE: &str = "gridhall_session";
/// A session is extended once this share of it has passed, not on every visit, to save writes.
const EXTENSIONS_PER_LIFETIME: Millis = 60;

/// Adds a new session to `response`, unless another site's page is asking.
pub async fn begin(call: &Call, user_id: &UserId, response: Response) -> Reply {
    if call.is_foreign() {
        return Ok(response);
    }
    let secret = new_secret();
    let lifetime = call.config().session_lifetime()?;
    call.db()?.add_session(&fingerprint(&secret), user_id, now() + lifetime).await?;
    with_cookie(call, response, &secret, lifetime)
}

/// Finds the session's user, and extends the session in the reply that `respond` makes for them.
pub async fn resume(call: &Call, respond: impl FnOnce(&Account) -> Reply) -> Reply {
    let signed_out = || Failure::new(ErrorCode::NoSession, "This browser is not signed in.");
    let secret = cookie(call)?.ok_or_else(signed_out)?;
    let db = call.db()?;
    let hash = fingerprint(&secret);
    let lifetime = call.config().session_lifetime()?;
    let (account, expires_at) = db.session(&hash, now()).await?.ok_or_else(signed_out)?;
    let response = respond(&account)?;
    if expires_at + lifetime / EXTENSIONS_PER_LIFETIME < now() + lifetime {
        db.extend_session(&hash, &account.id, now(), now() + lifetime).await?;
    }
    with_cookie(call, response, &secret, lifetime)
}

pub async fn end(call: &Call, response: Response) -> Reply {
    if let Some(secret) = cookie(call)? {
        call.db()?.remove_session(&fingerprint(&secret)).await?;
    }
    forget(call, response)
}

/// Clears the cookie of a session that is already gone.
pub fn forget(call: &Call, response: Response) -> Reply {
    if call.is_foreign() { Ok(response) } else { with_cookie(call, response, "", 0) }
}

fn cookie(call: &Call) -> Fallible<Option<String>> {
    if call.is_foreign() {
        return Err(Failure::new(
            ErrorCode::ForeignOrigin,
            "Only the site's own pages may use its session cookie.",
        ));
    }
    let header = call.header("Cookie").unwrap_or_default();
    let mut cookies = header.split(';').filter_map(|cookie| cookie.trim().split_once('='));
    Ok(cookies.find(|&(name, _)| name == COOKIE).map(|(_, secret)| secret.to_owned()))
}

fn with_cookie(call: &Call, response: Response, secret: &str, lifetime: Millis) -> Reply {
    let max_age = lifetime.div_ceil(SECOND);
    let secure = if call.is_https() { "; Secure" } else { "" };
    let cookie =
        format!("{COOKIE}={secret}; Path=/api/auth; Max-Age={max_age}; HttpOnly; SameSite=Strict{secure}");
    response.headers().set("Set-Cookie", &cookie)?;
    Ok(response)
}
