//! What someone sees who has not entered. Looking makes no guest.

use std::rc::Rc;

use catalogue::t;
use kit::chunk::use_chunk;
use kit::failure::Result;
use kit::hooks::use_action;
use kit::listing::Game;
use kit::session::use_user;
use kit::widgets::Field;
use kit::{api, format, session};
use protocol::{ErrorCode, GuestRequest, Tournament, UserKind};
use yew::prelude::*;

use super::wording;

#[derive(PartialEq, Properties)]
pub struct DoorProps {
    pub game: &'static Game,
    pub tournament: Rc<Tournament>,
    #[prop_or_default]
    pub onjoin: Callback<Tournament>,
}

#[kit::component]
pub fn Door(DoorProps { game, tournament, onjoin }: &DoorProps) -> Html {
    // A round's clock runs from its start, so the board is downloaded beforehand.
    use_chunk(game.room);
    let (user, action) = (use_user(), use_action());
    let onsubmit = action.on_submit({
        let (code, onjoin) = (tournament.code.clone(), onjoin.clone());
        move |form| {
            join(
                code.clone(),
                Some(form.value("name").trim().to_owned()).filter(|name| !name.is_empty()),
                onjoin.clone(),
            )
        }
    });
    let name = Field {
        label: t!("name.label"),
        name: "name",
        autocomplete: "nickname",
        placeholder: Some(t!("door.optional")),
        initial: user.as_ref().map_or("", |user| &user.display_name),
        optional: true,
        ..Field::default()
    };
    html! {
        <div class={classes!("card", "stack", "narrow", "door", (game.card)().class())}>
            <div class="stack tight door-head">
                <p class="eyebrow">{ t!("tournament.title") }</p>
                <h1><bdi>{ &tournament.name }</bdi></h1>
                <p class="small">{ wording::summary(game, tournament) }</p>
            </div>
            if tournament.locked {
                <p class="notice">{ t!("tournament.door.locked") }</p>
            } else if tournament.round > 0 {
                <p class="notice">{ t!("tournament.door.late") }</p>
            }
            <form class="stack" {onsubmit}>
                if tournament.generated_names {
                    <p class="muted">{ t!("tournament.door.generated") }</p>
                } else if let Some(user) = user.as_ref().filter(|user| user.kind != UserKind::Guest) {
                    <p class="muted">{ t!("tournament.door.as", name = format::name(&user.display_name)) }</p>
                } else {
                    { name.view() }
                }
                <button class="button primary large">{ t!("tournament.door.join") }</button>
            </form>
            { action.notice() }
            <a class="button" href={super::invitation::projector_page(tournament)}>{ t!("door.watch") }</a>
        </div>
    }
}

async fn join(code: String, name: Option<String>, onjoin: Callback<Tournament>) -> Result<()> {
    let user =
        session::ensure_as(GuestRequest { name: name.clone(), tournament: Some(code.clone()) }).await?;
    if let Some(name) = name.filter(|name| *name != user.display_name) {
        session::rename(name).await?;
    }
    let joined = api::post(format!("/api/tournaments/{code}/join")).json().await;
    onjoin
        .emit(joined.map_err(|failure| failure.reworded(ErrorCode::LobbyFull, t!("tournament.door.full")))?);
    Ok(())
}
