//! What someone with no session sees. Looking takes no seat and makes no guest.

use protocol::{ApiError, ErrorCode, Lobby, Mode};
use ui::hooks::{use_action, use_fetch};
use ui::page::use_title;
use ui::widgets::{Field, account_needed, dead_end};
use ui::{api, format, session};
use yew::prelude::*;

use crate::seats::seats;
use crate::settings::summary;
use crate::start::why_no_seat;

#[derive(PartialEq, Properties)]
pub struct DoorProps {
    pub code: AttrValue,
}

#[component]
pub fn Door(DoorProps { code }: &DoorProps) -> Html {
    let invite = use_fetch::<Lobby>(format!("/api/invites/{code}"));
    let action = use_action();
    use_title("You are invited");

    let join_path = format!("/api/lobbies/{code}/join");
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

    if let Some(error) = invite.error().filter(|error| error.code == ErrorCode::NotFound) {
        return turned_away(error);
    }
    invite.view(|lobby| {
        let game = lobby.settings.game();
        let host = lobby.players.iter().find(|player| lobby.host_id.as_ref() == Some(&player.user_id));
        let name = Field { label: "Your name", name: "name", autocomplete: "nickname", placeholder: Some("Optional"), optional: true, ..Field::default() };
        html! {
            <div class={format!("card stack narrow door game-{}", game.id())}>
                <div class="stack tight door-head">
                    <p class="eyebrow">
                        if let Some(host) = host { <bdi>{ &host.display_name }</bdi>{ " invites you to" } } else { { "You are invited to" } }
                    </p>
                    <h1>{ game.title() }</h1>
                    <p class="small">{ summary(lobby) }</p>
                </div>
                if let Some(reason) = why_no_seat(lobby) {
                    <p class="notice">{ reason }</p>
                } else if lobby.mode == Mode::Ranked {
                    { account_needed() }
                } else {
                    <form class="stack" onsubmit={join}>
                        { name.view() }
                        <button class="button primary large">{ "Take a seat" }</button>
                    </form>
                }
                { action.notice() }
                <button class="button" onclick={watch}>{ "Watch" }</button>
                { seats(lobby, None) }
            </div>
        }
    })
}

/// The page for a room that is gone, or that will not have this visitor.
pub fn turned_away(error: &ApiError) -> Html {
    match error.code {
        ErrorCode::NotFound => dead_end(
            "This room is gone",
            "Rooms close after a long quiet spell, or the code may be mistyped. Finished matches stay in their players' history.",
        ),
        ErrorCode::Kicked => {
            dead_end("The host removed you", "You cannot rejoin this room, but you can open your own.")
        }
        _ => dead_end("You cannot enter this room", &format::error(error)),
    }
}
