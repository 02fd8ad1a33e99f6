//! Every entrant, and renaming or removing one.

use catalogue::t;
use kit::api;
use kit::hooks::{setter, use_action};
use kit::live::LiveTournament;
use kit::widgets::{Dialog, Field, Icon, icon};
use protocol::{EntrantName, KickRequest, TournamentStanding};
use yew::prelude::*;

use super::{OrganiserProps, order, path};
use crate::tournament::standings::standings;

#[kit::component]
pub fn People(OrganiserProps { live, user_id, .. }: &OrganiserProps) -> Html {
    let chosen = use_state(|| None::<TournamentStanding>);
    let choose = setter(&chosen);
    let tools = |standing: &TournamentStanding| {
        let (label, standing) = (t!("tournament.people.edit", name = standing.name), standing.clone());
        html! { <button class="button quiet square" aria-label={label} onclick={choose.reform(move |_| Some(standing.clone()))}>{ icon(Icon::PENCIL) }</button> }
    };
    html! {
        <section class="card stack" aria-label={t!("tournament.people.title")}>
            <h2>{ t!("tournament.people.title") }</h2>
            if live.now.standings.is_empty() {
                <p class="muted">{ t!("tournament.people.nobody") }</p>
            } else {
                <div class="scrolls tournament-scroll tall">{ standings(&live.now, Some(user_id), tools) }</div>
            }
            if let Some(entrant) = (*chosen).clone() {
                <Edit live={live.clone()} {entrant} onclose={choose.reform(|()| None)} />
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct EditProps {
    live: LiveTournament,
    entrant: TournamentStanding,
    onclose: Callback<()>,
}

#[kit::component]
fn Edit(EditProps { live, entrant, onclose }: &EditProps) -> Html {
    let action = use_action();
    let send = {
        let (live, onclose) = (live.clone(), onclose.clone());
        move |request| {
            let (ordered, onclose) = (order(&live, request), onclose.clone());
            async move { ordered.await.map(|()| onclose.emit(())) }
        }
    };
    let onsubmit = action.on_submit({
        let (send, rename, user_id) =
            (send.clone(), api::post(path(live, "/rename")), entrant.user_id.clone());
        move |form| {
            send(rename.clone().body(&EntrantName { user_id: user_id.clone(), name: form.value("name") }))
        }
    });
    let kick = api::post(path(live, "/kick")).body(&KickRequest { user_id: entrant.user_id.clone() });
    let name = Field {
        label: t!("tournament.people.name"),
        name: "name",
        autocomplete: "off",
        initial: &entrant.name,
        ..Field::default()
    };
    html! {
        <Dialog title={entrant.name.clone()} {onclose}>
            <form class="stack" {onsubmit}>
                { name.view() }
                <button class="button primary">{ t!("tournament.people.rename") }</button>
            </form>
            { action.notice() }
            <p class="small muted">{ t!("tournament.people.removing") }</p>
            <button class="button danger" onclick={action.on(move |_| send(kick.clone()))}>{ t!("tournament.people.remove") }</button>
        </Dialog>
    }
}
