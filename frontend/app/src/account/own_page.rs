//! The user's own page: their name, password, recovery code, signing out, and deleting it all.

use catalogue::t;
use futures::FutureExt;
use kit::failure::Result;
use kit::hooks::{Action, use_action, use_flag, use_load};
use kit::page::use_title;
use kit::widgets::{Dialog, Field, avatar, loading, player_name};
use kit::{api, format, routes, session};
use protocol::{AccountDeletion, Me, PasswordChange, Seat, UserKind};
use yew::prelude::*;

use super::challenges::ChallengePreference;
use super::fields::{current_password, new_password};
use super::ghosts::GhostPreference;
use super::own_data::DataDownload;
use super::recovery_code::Renewal;

/// Starts afresh when another tab changes who is signed in, so that no form acts on someone it does not show.
#[kit::component]
pub fn OwnPage() -> Html {
    use_title(t!("account.title"));
    let key = session::use_user().map(|user| format!("{} {}", user.id, user.username)).unwrap_or_default();
    html! { <Account {key} /> }
}

#[kit::component]
fn Account() -> Html {
    let me = use_load(String::new(), |_| load_me().boxed_local());
    let action = use_action();
    let sign_out = action.on(|_| async { session::sign_out().await.map(|()| routes::go("/")) });
    let reload = me.reload.clone();
    me.view(|me| {
        let Some(me) = me else { return loading(t!("account.to_sign_in")) };
        let is_guest = me.kind == UserKind::Guest;
        html! {
            <div class="stack medium">
                <div class="row person">
                    { avatar(&me.display_name, Seat::FIRST) }
                    <div class="grow">
                        <h1>{ player_name(&me.display_name, me.kind) }</h1>
                        <p class="muted">{ format::facts([(!is_guest).then(|| me.username.clone()), me.email.clone()]) }</p>
                    </div>
                </div>
                <div class="row">
                    <a class="button" href={routes::profile(&me.username)}>{ t!("account.profile") }</a>
                    if me.is_admin {
                        <a class="button" href="/admin">{ t!("console.title") }</a>
                    }
                    if !is_guest {
                        <button class="button" onclick={sign_out}>{ t!("account.sign_out") }</button>
                    }
                </div>
                { action.notice() }
                <div class="columns">
                    if is_guest {
                        { invitation() }
                    } else {
                        <div class="stack">
                            <Password username={me.username.clone()} />
                            <Renewal username={me.username.clone()} has_code={me.has_recovery_code} ondone={&reload} />
                        </div>
                    }
                    <div class="stack">
                        <Name current={me.display_name.clone()} renamed={&reload} />
                        <ChallengePreference challengers={me.preferences.challengers} />
                        <GhostPreference preferences={me.preferences} />
                        <DataDownload />
                        <Deletion {is_guest} />
                    </div>
                </div>
            </div>
        }
    })
}

async fn load_me() -> Result<Option<Me>> {
    session::token().await?;
    if session::restore().await?.is_none() {
        routes::redirect(&routes::returning("/login"));
        return Ok(None);
    }
    api::get("/api/me").json().await
}

fn invitation() -> Html {
    html! {
        <section class="card stack" aria-label={t!("account.guest.title")}>
            <h2>{ t!("account.guest.title") }</h2>
            <p>{ t!("account.guest.explanation") }</p>
            <a class="button primary" href="/register">{ t!("register.title") }</a>
            <a class="button" href="/login">{ t!("sign_in.title") }</a>
        </section>
    }
}

fn outcome(action: &Action, success: &'static str) -> Html {
    if action.is_done() {
        html! { <p class="notice good" role="status">{ success }</p> }
    } else {
        action.notice()
    }
}

#[derive(PartialEq, Properties)]
struct NameProps {
    current: AttrValue,
    renamed: Callback<()>,
}

#[kit::component]
fn Name(NameProps { current, renamed }: &NameProps) -> Html {
    let action = use_action();
    let renamed = renamed.clone();
    let onsubmit = action.on_submit(move |form| {
        let renamed = renamed.clone();
        async move { session::rename(form.value("name")).await.map(|()| renamed.emit(())) }
    });
    let field = Field {
        label: t!("account.name.field"),
        name: "name",
        autocomplete: "nickname",
        initial: current,
        ..Field::default()
    };
    html! {
        <form class="card stack" aria-label={t!("account.name.title")} {onsubmit}>
            <h2>{ t!("account.name.title") }</h2>
            { field.view() }
            { outcome(&action, t!("account.name.changed")) }
            <button class="button">{ t!("account.name.change") }</button>
        </form>
    }
}

#[derive(PartialEq, Properties)]
struct PasswordProps {
    username: AttrValue,
}

#[kit::component]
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
        <form class="card stack" aria-label={t!("field.password")} {onsubmit}>
            <h2>{ t!("field.password") }</h2>
            // Tells a password manager whose password this is.
            <input hidden=true autocomplete="username" value={&props.username} />
            { current_password(t!("field.current_password"), "password") }
            { new_password(t!("field.new_password")) }
            { outcome(&action, t!("account.password.changed")) }
            <button class="button">{ t!("account.password.change") }</button>
        </form>
    }
}

#[derive(PartialEq, Properties)]
struct DeletionProps {
    is_guest: bool,
}

#[kit::component]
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
        <section class="card stack" aria-label={t!("account.deletion.title")}>
            <h2>{ t!("account.deletion.title") }</h2>
            <p class="small muted">{ t!("account.deletion.explanation") }</p>
            <button class="button danger" onclick={ask.reform(|_| true)}>{ t!("account.deletion.button") }</button>
            if asking {
                <Dialog title={t!("account.deletion.question")} onclose={ask.reform(|()| false)}>
                    <form class="stack" {onsubmit}>
                        <p>{ t!("account.deletion.consequence") }</p>
                        if !is_guest { { current_password(t!("account.deletion.password"), "confirmation") } }
                        { action.notice() }
                        <button class="button primary danger">{ t!("account.deletion.confirm") }</button>
                    </form>
                </Dialog>
            }
        </section>
    }
}
