//! What this browser proves its user with. The lasting credential is an HttpOnly cookie. Only the short-lived
//! access token is stored, to save each visit a request.

use std::cell::RefCell;

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use gloo::net::http::Method;
use gloo::utils::window;
use js_sys::Date;
use protocol::{Token, User};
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

thread_local! {
    /// Holds the credentials where storage is blocked.
    static UNSTORED: RefCell<Option<Credentials>> = const { RefCell::new(None) };
}

fn slot() -> Slot {
    Slot::device("session", 1)
}

fn load() -> Option<Credentials> {
    UNSTORED.with_borrow(Clone::clone).or_else(|| slot().load())
}

fn store(credentials: Option<Credentials>) {
    let is_stored = match &credentials {
        Some(credentials) => slot().save(credentials),
        None => {
            slot().clear();
            true
        }
    };
    UNSTORED.set(if is_stored { None } else { credentials });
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
    store(Some(Credentials { token: access_token, renew_at, user: user.clone() }));
    user
}

pub fn forget() {
    store(None);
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
    match http::exchange(Method::POST, "/api/auth/refresh", None, None).await {
        Ok(reply) => drop(begin(http::parse(&reply)?)),
        Err(failure) if matches!(failure.code.status(), 401 | 403) => forget(),
        Err(failure) => return Err(failure),
    }
    Ok(())
}
