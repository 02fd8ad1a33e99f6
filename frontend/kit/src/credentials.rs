//! What this browser proves its user with. The lasting credential is an HttpOnly cookie. Only the short-lived
//! access token is stored, to save each visit a request.

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use gloo::net::http::Method;
use gloo::utils::window;
use js_sys::Date;
use protocol::{Token, User, UserKind};
use serde::{Deserialize, Serialize};
use web_sys::Event;

use crate::failure::Result;
use crate::http;
use crate::storage::Slot;

/// The window's event for a change that this tab made.
pub const CHANGED: &str = "gridhall:session";
/// A token is renewed when nine tenths of its life are over.
const USABLE_MS_PER_SECOND: u64 = 900;

#[derive(Clone, Serialize, Deserialize)]
struct Credentials {
    token: String,
    /// By this device's clock, in Unix milliseconds.
    renew_at: u64,
    user: User,
}

fn slot() -> Slot {
    Slot::device("session", 1)
}

/// True from when an account's session is found to have ended, until the person signs in or dismisses the notice.
fn ended_slot() -> Slot {
    Slot::device("session-ended", 1)
}

fn load() -> Option<Credentials> {
    slot().load()
}

fn store(credentials: Option<Credentials>) {
    if let Some(credentials) = &credentials {
        slot().save(credentials);
    } else {
        slot().clear();
    }
    report_change();
}

fn report_change() {
    if let Ok(event) = Event::new(CHANGED) {
        let _ = window().dispatch_event(&event);
    }
}

/// The user as last known, with no request.
pub fn user() -> Option<User> {
    load().map(|credentials| credentials.user)
}

pub fn update_user(user: User) {
    store(load().map(|credentials| Credentials { user, ..credentials }));
}

/// Takes up a token that the server has just issued.
pub fn begin(Token { access_token, expires_in, user, .. }: Token) -> User {
    let renew_at = Date::now() as u64 + u64::from(expires_in) * USABLE_MS_PER_SECOND;
    if user.kind != UserKind::Guest {
        ended_slot().clear();
    }
    store(Some(Credentials { token: access_token, renew_at, user: user.clone() }));
    user
}

/// For a session that its user has ended in this browser.
pub fn forget() {
    ended_slot().clear();
    store(None);
}

/// Whether an account was signed in here until something else ended its session, such as a change of password.
pub fn has_ended() -> bool {
    ended_slot().load().unwrap_or(false)
}

pub fn dismiss_ending() {
    ended_slot().clear();
    report_change();
}

/// An access token with life left in it, or `None` for nobody.
pub async fn token() -> Result<Option<String>> {
    if load().is_some_and(|credentials| credentials.renew_at <= Date::now() as u64) {
        renew().await?;
    }
    Ok(last_token())
}

pub fn last_token() -> Option<String> {
    load().map(|credentials| credentials.token)
}

/// Makes the next [`token`] a new one.
pub fn distrust_token() {
    store(load().map(|credentials| Credentials { renew_at: 0, ..credentials }));
}

/// Trades the cookie for a token.
pub fn renew() -> LocalBoxFuture<'static, Result<()>> {
    refresh().boxed_local()
}

async fn refresh() -> Result<()> {
    let token_before = last_token();
    match http::exchange(Method::POST, "/api/auth/refresh", None, None).await {
        Ok(reply) => drop(begin(http::parse(&reply)?)),
        Err(failure) if !matches!(failure.code.status(), 401 | 403) => return Err(failure),
        // The refusal is of a session that has been replaced meanwhile, perhaps in another tab.
        Err(_) if last_token() != token_before => {}
        Err(_) => note_ending(),
    }
    Ok(())
}

/// A guest has nothing to sign in to, and is told nothing.
fn note_ending() {
    if user().is_some_and(|user| user.kind != UserKind::Guest) {
        ended_slot().save(&true);
    }
    store(None);
}
