//! The user's own page: their name, password, signing out, and deleting it all.

use futures::FutureExt;
use protocol::{AccountDeletion, Me, PasswordChange, UserKind};
use ui::hooks::{Action, use_action, use_flag, use_load};
use ui::page::use_title;
use ui::widgets::{Dialog, Field, avatar, loading, player_name};
use ui::{api, format, routes, session};
use yew::prelude::*;

use crate::auth::{current_password, new_password};

#[component]
pub fn Account() -> Html {
    use_title("Your account");
    let me = use_load(String::new(), |_| load_me().boxed_local());
    let action = use_action();
    let sign_out = action.on(|_| async { session::sign_out().await.map(|()| routes::go("/")) });
    let renamed = me.reload.clone();
    me.view(|me| {
        let Some(me) = me else { return loading("Taking you to sign in…") };
        let is_guest = me.kind == UserKind::Guest;
        html! {
            <div class="stack medium">
                <div class="row person">
                    { avatar(&me.display_name, 1) }
                    <div class="grow">
                        <h1>{ player_name(&me.display_name, me.kind) }</h1>
                        <p class="muted">{ format::facts([(!is_guest).then(|| me.username.clone()), me.email.clone()]) }</p>
                    </div>
                </div>
                <div class="row">
                    <a class="button" href={routes::profile(&me.username)}>{ "Profile and history" }</a>
                    if !is_guest {
                        <button class="button" onclick={sign_out}>{ "Sign out" }</button>
                    }
                </div>
                { action.notice() }
                <div class="columns">
                    if is_guest { { invitation() } } else { <Password username={me.username.clone()} /> }
                    <div class="stack">
                        <Name current={me.display_name.clone()} {renamed} />
                        <Deletion {is_guest} />
                    </div>
                </div>
            </div>
        }
    })
}

async fn load_me() -> api::Result<Option<Me>> {
    session::token().await?;
    if session::restore().await?.is_none() {
        routes::redirect(&routes::returning("/login"));
        return Ok(None);
    }
    api::get("/api/me").json().await
}

fn invitation() -> Html {
    html! {
        <section class="card stack" aria-label="You are a guest">
            <h2>{ "You are a guest" }</h2>
            <p>{ "This browser remembers you. An account keeps your matches, works on any device, and lets you play ranked." }</p>
            <a class="button primary" href="/register">{ "Create an account" }</a>
            <a class="button" href="/login">{ "Sign in" }</a>
        </section>
    }
}

fn outcome(action: &Action, success: &'static str) -> Html {
    html! { if action.is_done() { <p class="notice good" role="status">{ success }</p> } else { { action.notice() } } }
}

#[derive(PartialEq, Properties)]
struct NameProps {
    current: AttrValue,
    renamed: Callback<()>,
}

#[component]
fn Name(NameProps { current, renamed }: &NameProps) -> Html {
    let action = use_action();
    let renamed = renamed.clone();
    let onsubmit = action.on_submit(move |form| {
        let renamed = renamed.clone();
        async move { session::rename(form.value("name")).await.map(|()| renamed.emit(())) }
    });
    let field = Field {
        label: "Display name",
        name: "name",
        autocomplete: "nickname",
        initial: current,
        ..Field::default()
    };
    html! {
        <form class="card stack" aria-label="Name" {onsubmit}>
            <h2>{ "Name" }</h2>
            { field.view() }
            { outcome(&action, "Your name is changed.") }
            <button class="button">{ "Change name" }</button>
        </form>
    }
}

#[derive(PartialEq, Properties)]
struct PasswordProps {
    username: AttrValue,
}

#[component]
fn Password(props: &PasswordProps) -> Html {
    let action = use_action();
    let onsubmit = action.on_submit(|form| async move {
        let change = PasswordChange {
            current_password: form.value("password"),
            new_password: form.value("new-password"),
        };
        session::begin(api::post("/api/me/password").body(&change).json().await?);
        form.reset();
        Ok(())
    });
    html! {
        <form class="card stack" aria-label="Password" {onsubmit}>
            <h2>{ "Password" }</h2>
            // Tells a password manager whose password this is.
            <input hidden=true autocomplete="username" value={&props.username} />
            { current_password("Current password", "password") }
            { new_password("New password") }
            { outcome(&action, "Your password is changed, and your other devices are signed out.") }
            <button class="button">{ "Change password" }</button>
        </form>
    }
}

#[derive(PartialEq, Properties)]
struct DeletionProps {
    is_guest: bool,
}

#[component]
fn Deletion(&DeletionProps { is_guest }: &DeletionProps) -> Html {
    let (asking, ask) = use_flag();
    let action = use_action();
    let onsubmit = action.on_submit(move |form| async move {
        let password = (!is_guest).then(|| form.value("confirmation"));
        api::delete("/api/me").body(&AccountDeletion { password }).send().await?;
        session::forget();
        routes::redirect("/");
        Ok(())
    });
    html! {
        <section class="card stack" aria-label="Leave for good">
            <h2>{ "Leave for good" }</h2>
            <p class="small muted">{ "Your name and email are erased. Your matches stay in your opponents' history, without them." }</p>
            <button class="button danger" onclick={ask.reform(|_| true)}>{ "Delete my account" }</button>
            if asking {
                <Dialog title="Delete your account?" onclose={ask.reform(|()| false)}>
                    <form class="stack" {onsubmit}>
                        <p>{ "This cannot be undone." }</p>
                        if !is_guest { { current_password("Your password", "confirmation") } }
                        { action.notice() }
                        <button class="button primary danger">{ "Delete for good" }</button>
                    </form>
                </Dialog>
            }
        </section>
    }
}
