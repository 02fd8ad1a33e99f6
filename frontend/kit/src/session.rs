//! Who is using this browser.

use std::rc::Rc;

use futures::FutureExt;
use gloo::events::EventListener;
use gloo::utils::window;
use protocol::{GuestRequest, NameChange, User};
use yew::prelude::*;

pub use crate::credentials::{begin, dismiss_ending, forget, token, user};
use crate::failure::Result;
use crate::hooks::use_load;
use crate::{api, credentials};

#[derive(Clone, PartialEq)]
struct Session {
    user: Option<User>,
    has_ended: bool,
}

impl Session {
    fn stored() -> Self {
        Self { user: user(), has_ended: credentials::has_ended() }
    }
}

impl Reducible for Session {
    /// What storage holds now.
    type Action = Self;

    fn reduce(self: Rc<Self>, stored: Self) -> Rc<Self> {
        Rc::new(stored)
    }
}

/// Goes around the app, and follows the session, also when another tab signs in or out.
#[kit::component]
pub fn SessionProvider(props: &html::ChildrenProps) -> Html {
    let session = use_reducer_eq(Session::stored);
    let dispatcher = session.dispatcher();
    use_memo((), move |()| {
        [credentials::CHANGED, "storage", "pageshow"].map(|event| {
            let dispatcher = dispatcher.clone();
            EventListener::new(&window(), event, move |_| dispatcher.dispatch(Session::stored()))
        })
    });
    html! {
        <ContextProvider<Session> context={Session::clone(&session)}>{ props.children.clone() }</ContextProvider<Session>>
    }
}

/// [`user`], kept up to date.
#[hook]
pub fn use_user() -> Option<User> {
    use_context::<Session>().and_then(|session| session.user)
}

/// Whether the person has yet to be told that their account's session was ended from elsewhere.
#[hook]
pub fn use_has_ended() -> bool {
    use_context::<Session>().is_some_and(|session| session.has_ended)
}

/// The user, asking the server if storage has none: browsers clear storage sooner than cookies.
pub async fn restore() -> Result<Option<User>> {
    if user().is_none() {
        credentials::renew().await?;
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
    ensure_as(GuestRequest { name, tournament: None }).await
}

pub async fn ensure_as(guest: GuestRequest) -> Result<User> {
    token().await?;
    match restore().await? {
        Some(user) => Ok(user),
        None => Ok(begin(api::post("/api/auth/guest").body(&guest).json().await?)),
    }
}

pub async fn rename(display_name: String) -> Result<()> {
    let renamed = api::patch("/api/me").body(&NameChange { display_name }).json().await?;
    credentials::update_user(renamed);
    Ok(())
}

pub async fn sign_out() -> Result<()> {
    api::post("/api/auth/logout").anonymous().send().await?;
    forget();
    Ok(())
}
