//! The cookie that keeps a browser signed in. It is never rotated, so tabs can refresh at the same time.

use protocol::{ErrorCode, Token, UserId, UserKind};
use room::time::Millis;
use worker::Response;

use super::{call::Call, cookie::Cookie};
use crate::{
    auth::token,
    db::users::Account,
    failure::{Failure, Fallible},
    ids::{fingerprint, new_secret},
    objects::person_handle,
    platform::now,
    reply::{self, Reply},
};

const COOKIE: Cookie = Cookie { name: "gridhall_session", path: "/api/auth" };
/// A session is extended once this share of it has passed, not on every visit, to save writes.
const EXTENSIONS_PER_LIFETIME: Millis = 60;

pub struct Session {
    pub account: Account,
    secret: String,
    expires_at: Millis,
}

impl Session {
    /// What the database and the session's tokens know it by.
    fn id(&self) -> String {
        fingerprint(&self.secret)
    }
}

/// Signs `account` in, with the reply that `respond` makes of their token. Another site's page gets no cookie.
pub async fn begin(call: &Call, account: &Account, respond: impl FnOnce(Token) -> Reply) -> Reply {
    let issue = |secret: &str| token::issue(call.config(), account, &fingerprint(secret));
    if call.is_foreign() {
        return respond(issue(&new_secret())?);
    }
    let lifetime = call.config().session_lifetime()?;
    let secret = match current(call).await? {
        // A guest who registers goes on in the same session, so that signing out ends their earlier tokens too.
        Some(session) if session.account.id == account.id => {
            call.db()?.extend_session(&session.id(), &account.id, now(), now() + lifetime).await?;
            session.secret
        }
        _ => {
            let secret = new_secret();
            call.db()?.add_session(&fingerprint(&secret), account, now() + lifetime).await?;
            secret
        }
    };
    COOKIE.set(call, respond(issue(&secret)?)?, &secret, lifetime)
}

/// Like [`begin`], for an account that existed before. If the caller was a guest until now, by cookie or by token,
/// the account takes over all that the guest had.
pub async fn begin_as_heir(call: &Call, account: &Account, respond: impl FnOnce(Token) -> Reply) -> Reply {
    let caller = match current(call).await? {
        Some(session) => Some(session.account),
        None => call.account_if_signed_in().await?,
    };
    // A person's history is not a bot's.
    if let Some(guest) =
        caller.filter(|caller| caller.kind == UserKind::Guest && account.kind == UserKind::Account)
    {
        call.db()?.hand_over(&guest.id, &account.id, now()).await?;
        person_handle::pass_on_change(&call.env, &guest.id).await;
    }
    begin(call, account, respond).await
}

/// Replies with a new token for the cookie's session, and extends that.
pub async fn resume(call: &Call) -> Reply {
    refuse_foreign(call)?;
    let signed_out = || Failure::new(ErrorCode::NoSession, "This browser is not signed in.");
    let session = current(call).await?.ok_or_else(signed_out)?;
    let lifetime = call.config().session_lifetime()?;
    let response = reply::ok(&token::issue(call.config(), &session.account, &session.id())?)?;
    if session.expires_at + lifetime / EXTENSIONS_PER_LIFETIME < now() + lifetime {
        call.db()?.extend_session(&session.id(), &session.account.id, now(), now() + lifetime).await?;
    }
    COOKIE.set(call, response, &session.secret, lifetime)
}

/// Ends the cookie's session and the token's, wherever their tokens are in use.
pub async fn end(call: &Call, response: Response) -> Reply {
    if let Some(session) = current(call).await? {
        end_everywhere(call, &session.id(), &session.account.id).await?;
    }
    if let Some(account) = call.account_if_signed_in().await? {
        // A token that names no session ends with any, so one is made up for it.
        end_everywhere(call, &call.claims()?.session.unwrap_or_else(new_secret), &account.id).await?;
    } else {
        refuse_foreign(call)?;
    }
    forget(call, response)
}

async fn end_everywhere(call: &Call, session_id: &str, user_id: &UserId) -> Fallible<()> {
    call.db()?.end_session(session_id, user_id, now(), now() + call.config().token_lifetime()?).await?;
    person_handle::pass_on_change(&call.env, user_id).await;
    Ok(())
}

/// Clears the cookie of a session that is already gone.
pub fn forget(call: &Call, response: Response) -> Reply {
    COOKIE.set(call, response, "", 0)
}

/// The cookie's session, if it is live. Another site's page has none.
pub async fn current(call: &Call) -> Fallible<Option<Session>> {
    let Some(secret) = COOKIE.read(call) else { return Ok(None) };
    let found = call.db()?.session(&fingerprint(&secret), now()).await?;
    Ok(found.map(|(account, expires_at)| Session { account, secret, expires_at }))
}

fn refuse_foreign(call: &Call) -> Fallible<()> {
    if call.is_foreign() {
        return Err(Failure::new(
            ErrorCode::ForeignOrigin,
            "Only the site's own pages may use its session cookie.",
        ));
    }
    Ok(())
}
