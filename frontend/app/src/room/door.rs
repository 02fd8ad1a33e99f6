//! What someone with no session sees. Looking takes no seat and makes no guest.

use catalogue::{t, t_html};
use kit::chunk::use_chunk;
use kit::failure::Failure;
use kit::hooks::{use_action, use_fetch};
use kit::listing::Game;
use kit::page::use_title;
use kit::widgets::bare_name;
use kit::widgets::{Field, account_needed, dead_end};
use kit::{api, session};
use protocol::{ErrorCode, Lobby, Mode};
use yew::prelude::*;

use super::next_step::why_no_seat;
use super::seats::seats;
use super::summary::summary;
use crate::game_list;
use crate::lazy::MissingGame;

#[derive(PartialEq, Properties)]
pub struct DoorProps {
    pub code: AttrValue,
}

#[kit::component]
pub fn Door(DoorProps { code }: &DoorProps) -> Html {
    let invite = use_fetch::<Lobby>(format!("/api/invites/{code}"));
    use_title(t!("door.title"));
    if let Some(failure) = invite.error().filter(|failure| failure.code == ErrorCode::NotFound) {
        return turned_away(failure);
    }
    invite.view(|lobby| match game_list::find(&lobby.game) {
        Some(game) => html! { <Invitation {game} lobby={lobby.clone()} /> },
        None => html! { <MissingGame /> },
    })
}

#[derive(PartialEq, Properties)]
struct InvitationProps {
    game: &'static Game,
    lobby: Lobby,
}

#[kit::component]
fn Invitation(InvitationProps { game, lobby }: &InvitationProps) -> Html {
    let parts = use_chunk(game.room);
    let action = use_action();
    let join_path = format!("/api/lobbies/{}/join", lobby.code);
    let join = action.on_submit(move |form| {
        let name = Some(form.value("name").trim().to_owned()).filter(|name| !name.is_empty());
        let join = api::post(&join_path);
        async move {
            session::ensure(name).await?;
            // If the seat has gone meanwhile, the room that now opens says so.
            join.send().await
        }
    });
    let watch = action.on(|_| async { session::ensure(None).await.map(drop) });

    let card = (game.card)();
    let name = Field {
        label: t!("name.label"),
        name: "name",
        autocomplete: "nickname",
        placeholder: Some(t!("door.optional")),
        optional: true,
        ..Field::default()
    };
    html! {
        <div class={classes!("card", "stack", "narrow", "door", card.class())}>
            <div class="stack tight door-head">
                <p class="eyebrow">{ who_invites(lobby) }</p>
                <h1>{ card.title }</h1>
                <p class="small">{ summary(lobby, parts.value()) }</p>
            </div>
            if let Some(reason) = why_no_seat(lobby) {
                <p class="notice">{ reason }</p>
            } else if lobby.mode == Mode::Ranked {
                { account_needed() }
            } else {
                <form class="stack" onsubmit={join}>
                    { name.view() }
                    <button class="button primary large">{ t!("room.take_seat") }</button>
                </form>
            }
            { action.notice() }
            <button class="button" onclick={watch}>{ t!("door.watch") }</button>
            { seats(lobby, None) }
        </div>
    }
}

fn who_invites(lobby: &Lobby) -> Html {
    match lobby.players.iter().find(|player| lobby.host_id.as_ref() == Some(&player.user_id)) {
        Some(host) => t_html!("door.host_invites", host = bare_name(&host.display_name)),
        None => t!("door.invited").into(),
    }
}

/// The page for a room that is gone, or that will not have this visitor.
pub fn turned_away(failure: &Failure) -> Html {
    match failure.code {
        ErrorCode::NotFound => dead_end(t!("door.gone.title"), t!("door.gone.explanation")),
        ErrorCode::Kicked => dead_end(t!("door.removed.title"), t!("door.removed.explanation")),
        _ => dead_end(t!("door.refused"), &failure.text),
    }
}
