//! Finding someone, and acting on them.

use catalogue::t;
use kit::hooks::{setter, use_action, use_fetch, use_flag};
use kit::widgets::{Confirm, CopyButton, Dialog, Field, player_link};
use kit::{format, routes};
use protocol::{AdminAction, CONSOLE_PAGE_SIZE, Person, User, UserKind};
use yew::prelude::*;

use super::actions::{send, sender};

#[kit::component]
pub fn People() -> Html {
    let name = routes::query("name").unwrap_or_default();
    let onsubmit = use_action().on_submit(|form| async move {
        routes::go(&format!("/admin?tab=people&name={}", routes::encoded(form.value("name").trim())));
        Ok(())
    });
    let field = Field {
        label: t!("console.people.name"),
        name: "name",
        kind: Some("search"),
        autocomplete: "off",
        hint: Some(t!("console.people.hint")),
        initial: &name,
        ..Field::default()
    };
    html! {
        <>
            <form class="card stack" role="search" {onsubmit}>
                { field.view() }
                <div class="row"><button class="button primary">{ t!("console.people.find") }</button></div>
            </form>
            if !name.is_empty() {
                <Found name={name.clone()} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct FoundProps {
    name: String,
}

#[kit::component]
fn Found(FoundProps { name }: &FoundProps) -> Html {
    // Someone who is renamed is then looked for under their new name, or they would drop out of the list.
    let asked = use_state(|| name.clone());
    let people = use_fetch::<Vec<Person>>(format!("/api/admin/people?name={}", routes::encoded(&asked)));
    let (ask, reload) = (setter(&asked), people.reload.clone());
    let onrename = Callback::from(move |name: String| {
        routes::rewrite(&format!("/admin?tab=people&name={}", routes::encoded(&name)));
        ask.emit(name);
        reload.emit(());
    });
    people.view(|found| {
        html! {
            <>
                if found.is_empty() {
                    <p class="notice" role="status">{ t!("console.people.nobody") }</p>
                }
                <ul class="stack">
                    for person in found {
                        <Card key={person.user.id.as_str()} person={person.clone()} reload={&people.reload} onrename={&onrename} />
                    }
                </ul>
                if found.len() >= CONSOLE_PAGE_SIZE {
                    <p class="muted">{ t!("console.people.more") }</p>
                }
            </>
        }
    })
}

#[derive(PartialEq, Properties)]
struct CardProps {
    person: Person,
    reload: Callback<()>,
    onrename: Callback<String>,
}

#[kit::component]
fn Card(CardProps { person, reload, onrename }: &CardProps) -> Html {
    let action = use_action();
    let link = use_state(|| None);
    let User { id, username, display_name, kind } = &person.user;
    let (user_id, show_link) = (id.clone(), link.setter());
    let make_link = action.on(move |_| {
        let (request, show_link) = (AdminAction::ResetLink { user_id: user_id.clone() }, show_link.clone());
        async move {
            send(request)
                .await
                .map(|outcome| show_link.set(outcome.reset_path.as_deref().map(routes::absolute)))
        }
    });
    let facts = [
        Some(username.clone()),
        Some(t!("profile.since", date = format::date(&person.created_at))),
        Some(t!("console.people.seen", date = format::date(&person.last_seen_at))),
    ];
    html! {
        <li class="card stack">
            <div class="stack tight">
                <div class="row">
                    <b class="player-name">{ player_link(username, display_name, *kind, false) }</b>
                    if person.is_admin { <span class="badge good">{ t!("console.people.admin") }</span> }
                    if person.is_banned { <span class="badge bad">{ t!("console.people.banned") }</span> }
                </div>
                <p class="small muted as-typed">{ format::facts(facts) }</p>
                if !person.rooms.is_empty() {
                    <p class="row small">
                        <span class="muted">{ t!("console.people.rooms") }</span>
                        for code in &person.rooms {
                            <a key={code.as_str()} class="button small" href={format!("/admin?tab=play&room={code}")}>{ code }</a>
                        }
                    </p>
                }
            </div>
            <div class="row">
                <Rename user={person.user.clone()} ondone={onrename} />
                if person.is_banned {
                    <button class="button small" onclick={sender(&action, AdminAction::Unban { user_id: id.clone() }, reload)}>
                        { t!("console.people.unban") }
                    </button>
                } else {
                    if *kind != UserKind::Guest {
                        <button class="button small" onclick={make_link}>{ t!("console.people.reset_link") }</button>
                    }
                    { ban_or_revoke(person, |request| sender(&action, request, reload)) }
                }
            </div>
            if let Some(link) = &*link {
                <div class="notice stack tight" role="status">
                    <p>{ t!("console.people.link_made") }</p>
                    <code class="as-typed" translate="no">{ link }</code>
                    <div><CopyButton text={link.clone()} label={t!("copy_link")} class="button small" /></div>
                </div>
            }
            { action.notice() }
        </li>
    }
}

/// An admin cannot be banned until the role has been taken from them.
fn ban_or_revoke(person: &Person, on: impl Fn(AdminAction) -> Callback<()>) -> Html {
    let (user_id, name) = (person.user.id.clone(), format::name(&person.user.display_name));
    let (label, question, consequence, request) = if person.is_admin {
        let question = t!("console.people.revoke_question", name);
        (
            t!("console.people.revoke"),
            question,
            t!("console.people.revoke_consequence"),
            AdminAction::RevokeRole { user_id },
        )
    } else {
        let question = t!("console.people.ban_question", name);
        (
            t!("console.people.ban"),
            question,
            t!("console.people.ban_consequence"),
            AdminAction::Ban { user_id },
        )
    };
    html! { <Confirm class="button small danger" {label} {question} {consequence} onconfirm={on(request)}>{ label }</Confirm> }
}

#[derive(PartialEq, Properties)]
struct RenameProps {
    user: User,
    ondone: Callback<String>,
}

#[kit::component]
fn Rename(RenameProps { user, ondone }: &RenameProps) -> Html {
    let (is_open, open) = use_flag();
    let action = use_action();
    let (user_id, ondone, close) = (user.id.clone(), ondone.clone(), open.reform(|()| false));
    let onsubmit = action.on_submit(move |form| {
        let (user_id, name) = (user_id.clone(), form.value("new-name").trim().to_owned());
        let (ondone, close) = (ondone.clone(), close.clone());
        async move {
            send(AdminAction::Rename { user_id, name: name.clone() }).await?;
            close.emit(());
            ondone.emit(name);
            Ok(())
        }
    });
    let hint = (user.kind != UserKind::Guest).then_some(t!("console.people.rename_hint"));
    let field = Field {
        label: t!("console.people.new_name"),
        name: "new-name",
        autocomplete: "off",
        hint,
        ..Field::default()
    };
    html! {
        <>
            <button class="button small" onclick={open.reform(|_| true)}>{ t!("console.people.rename") }</button>
            if is_open {
                <Dialog title={t!("console.people.rename_title", name = format::name(&user.display_name))} onclose={open.reform(|()| false)}>
                    <form class="stack" {onsubmit}>
                        { field.view() }
                        { action.notice() }
                        <button class="button primary">{ t!("console.people.rename") }</button>
                    </form>
                </Dialog>
            }
        </>
    }
}
