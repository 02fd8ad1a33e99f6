//! Closing a room, and voiding a match.

use catalogue::t;
use kit::hooks::use_action;
use kit::routes;
use kit::widgets::Field;
use protocol::{AdminAction, ErrorCode};
use yew::prelude::*;

use super::actions::send;

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Room,
    Match,
}

pub fn forms() -> Html {
    html! {
        <div class="columns">
            <Removal target={Target::Room} />
            <Removal target={Target::Match} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RemovalProps {
    target: Target,
}

#[component]
fn Removal(&RemovalProps { target }: &RemovalProps) -> Html {
    let action = use_action();
    let (name, label, button, consequence, missing) = match target {
        Target::Room => (
            "room",
            t!("console.play.room"),
            t!("console.play.close"),
            t!("console.play.close_consequence"),
            t!("console.play.no_room"),
        ),
        Target::Match => (
            "match",
            t!("console.play.match"),
            t!("console.play.void"),
            t!("console.play.void_consequence"),
            t!("console.play.no_match"),
        ),
    };
    let onsubmit = action.on_submit(move |form| async move {
        let id = id_in(&form.value(name)).to_owned();
        let request = match target {
            Target::Room => AdminAction::CloseRoom { code: id },
            Target::Match => AdminAction::VoidMatch { match_id: id },
        };
        send(request).await.map(drop).map_err(|failure| failure.reworded(ErrorCode::NotFound, missing))
    });
    let initial = routes::query(name).unwrap_or_default();
    html! {
        <form class="card stack" aria-label={button} {onsubmit}>
            <h2>{ button }</h2>
            <p class="small muted">{ consequence }</p>
            { Field { label, name, autocomplete: "off", initial: &initial, ..Field::default() }.view() }
            if action.is_done() {
                <p class="notice good" role="status">{ t!("console.done") }</p>
            }
            { action.notice() }
            <button class="button danger">{ button }</button>
        </form>
    }
}

/// A code or an id, typed alone or in its link.
fn id_in(text: &str) -> &str {
    let in_link = ["/lobby/", "/replay/"].into_iter().find_map(|page| Some(text.split_once(page)?.1));
    routes::id_in_link(in_link.unwrap_or(text).trim()).unwrap_or_default()
}
