//! Who is using this browser. The lasting credential is an HttpOnly cookie; only the short-lived access token
//! is stored, to save each page a request.

use std::cell::RefCell;

use futures::FutureExt;
use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::Date;
use protocol::{ApiError, GuestRequest, NameChange, Token, User};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use crate::api::{self, Result};
use crate::hooks::use_load;
use crate::storage::Slot;

const CHANGED: &str = "gridhall:session";

#[derive(Clone, Serialize, Deserialize)]
struct Session {
    token: String,
    /// By this device's clock, in Unix milliseconds.
    renew_at: u64,
    user: User,
}

thread_local! {
    /// Holds the session where storage is blocked.
    static UNSTORED: RefCell<Option<Session>> = const { RefCell::new(None) };
}

fn slot() -> Slot {
    Slot::device("session", 1)
}

fn load() -> Option<Session> {
    UNSTORED.with_borrow(Clone::clone).or_else(|| slot().load())
}

fn store(session: Option<Session>) {
    if session.is_none() {
        slot().clear();
    }
    UNSTORED.set(session.filter(|session| !slot().save(session)));
    if let Ok(event) = Event::new(CHANGED) {
        let _ = window().dispatch_event(&event);
    }
}

/// The user as last known, with no request.
pub fn user() -> Option<User> {
    load().map(|session| session.user)
}

/// [`user`], kept up to date, also when another tab signs in or out.
#[hook]
pub fn use_user() -> Option<User> {
    let known = use_state_eq(user);
    let setter = known.setter();
    use_effect_with((), move |()| {
        setter.set(user());
        let listeners = [CHANGED, "storage", "pageshow"].map(|event| {
            let setter = setter.clone();
            EventListener::new(&window(), event, move |_| setter.set(user()))
        });
        move || drop(listeners)
    });
    (*known).clone()
}

/// The user, asking the server if storage has none: browsers clear storage sooner than cookies.
pub async fn restore() -> Result<Option<User>> {
    if load().is_none() {
        renew().await?;
    }
    Ok(user())
}

/// Runs [`restore`] once. False until it has its answer.
#[hook]
pub fn use_restore() -> bool {
    use_load(String::new(), |_| restore().boxed_local()).result.is_some()
}

/// The user, made a guest called `name` if they were nobody.
pub async fn ensure(name: Option<String>) -> Result<User> {
    token().await?;
    match restore().await? {
        Some(user) => Ok(user),
        None => Ok(begin(api::post("/api/auth/guest").body(&GuestRequest { name }).json().await?)),
    }
}

/// Takes up a token that the server has just issued.
pub fn begin(Token { access_token, expires_in, user, .. }: Token) -> User {
    let renew_at = Date::now() as u64 + u64::from(expires_in) * 900;
    store(Some(Session { token: access_token, renew_at, user: user.clone() }));
    user
}

pub async fn rename(display_name: String) -> Result<()> {
    // The reply is the whole user, and reading just the name keeps that parser out of an invite.
    let me: NameChange = api::patch("/api/me").body(&NameChange { display_name }).json().await?;
    store(load().map(|mut session| {
        session.user.display_name = me.display_name;
        session
    }));
    Ok(())
}

pub async fn sign_out() -> Result<()> {
    api::post("/api/auth/logout").anonymous().send().await?;
    forget();
    Ok(())
}

pub fn forget() {
    store(None);
}

/// An access token with life left in it, or `None` for nobody.
pub async fn token() -> Result<Option<String>> {
    if load().is_some_and(|session| session.renew_at <= Date::now() as u64) {
        renew().await?;
    }
    Ok(last_token())
}

pub(crate) fn last_token() -> Option<String> {
    load().map(|session| session.token)
}

/// Makes the next [`token`] a new one.
pub(crate) fn distrust_token() {
    store(load().map(|session| Session { renew_at: 0, ..session }));
}

async fn renew() -> Result<()> {
    match api::post("/api/auth/refresh").exchange(None).await {
        Ok(reply) => drop(begin(api::parse(&reply)?)),
        Err(ApiError { code, .. }) if matches!(code.status(), 401 | 403) => forget(),
        Err(error) => return Err(error),
    }
    Ok(())
}
