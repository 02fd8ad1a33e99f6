//! Closing a room, voiding a match, and removing a pack.

use catalogue::t;
use kit::hooks::{setter, use_action};
use kit::routes;
use kit::widgets::{Dialog, Field};
use protocol::{AdminAction, ErrorCode};
use yew::prelude::*;

use super::actions::send;

pub fn forms() -> Html {
    html! {
        <div class="columns">
            <Removal
                field="room"
                label={t!("console.play.room")}
                button={t!("console.play.close")}
                question={t!("console.play.close_question")}
                consequence={t!("console.play.close_consequence")}
                missing={t!("console.play.no_room")}
                request={|code| AdminAction::CloseRoom { code }}
            />
            <Removal
                field="match"
                label={t!("console.play.match")}
                button={t!("console.play.void")}
                question={t!("console.play.void_question")}
                consequence={t!("console.play.void_consequence")}
                missing={t!("console.play.no_match")}
                request={|match_id| AdminAction::VoidMatch { match_id }}
            />
            <Removal
                field="pack"
                label={t!("console.play.pack")}
                button={t!("console.play.remove")}
                question={t!("console.play.remove_question")}
                consequence={t!("console.play.remove_consequence")}
                missing={t!("console.play.no_pack")}
                request={|pack_id| AdminAction::RemovePack { pack_id }}
            />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RemovalProps {
    /// Also the parameter of the address that fills the field in.
    field: &'static str,
    label: &'static str,
    button: &'static str,
    question: &'static str,
    consequence: &'static str,
    missing: &'static str,
    request: Callback<String, AdminAction>,
}

#[kit::component]
fn Removal(props: &RemovalProps) -> Html {
    let &RemovalProps { field: name, label, button, question, consequence, missing, .. } = props;
    let action = use_action();
    let unconfirmed = use_state(|| None::<String>);
    let ask = setter(&unconfirmed);
    let cancel = ask.reform(|()| None);
    let onsubmit = use_action().on_submit(move |form| {
        ask.emit(Some(id_in(&form.value(name)).to_owned()));
        async { Ok(()) }
    });
    let dialog = (*unconfirmed).clone().map(|id| {
        let (close, request) = (cancel.clone(), props.request.emit(id.clone()));
        let confirm =
            action.on(move |_| {
                close.emit(());
                let sent = send(request.clone());
                async move {
                    sent.await.map(drop).map_err(|failure| failure.reworded(ErrorCode::NotFound, missing))
                }
            });
        html! {
            <Dialog title={question} onclose={cancel}>
                <p class="as-typed"><code>{ id }</code></p>
                <p>{ consequence }</p>
                <button class="button primary danger" onclick={confirm}>{ button }</button>
            </Dialog>
        }
    });
    let initial = routes::query(name).unwrap_or_default();
    html! {
        <section class="card stack" aria-label={button}>
            <h2>{ button }</h2>
            <form class="stack" {onsubmit}>
                { Field { label, name, autocomplete: "off", initial: &initial, ..Field::default() }.view() }
                if action.is_done() {
                    <p class="notice good" role="status">{ t!("console.done") }</p>
                }
                { action.notice() }
                <button class="button danger">{ button }</button>
            </form>
            { dialog.unwrap_or_default() }
        </section>
    }
}

/// A code or an id, typed alone or in its link.
fn id_in(text: &str) -> &str {
    let in_link =
        ["/lobby/", "/replay/", "/pack/"].into_iter().find_map(|page| Some(text.split_once(page)?.1));
    routes::id_in_link(in_link.unwrap_or(text).trim()).unwrap_or_default()
}
