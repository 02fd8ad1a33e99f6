//! Making a tournament, and finding those made before.

use catalogue::t;
use kit::failure::Result;
use kit::hooks::{setter, use_action, use_fetch};
use kit::page::use_title;
use kit::session::{use_restore, use_user};
use kit::widgets::Field;
use kit::{api, format, routes, session};
use protocol::{GameId, OwnTournament, SettingsRequest, Tournament, TournamentOptions, TournamentRequest};
use yew::prelude::*;

use super::organiser::rounds_select;
use crate::game_choice::game_choice;
use crate::game_list;

/// Long enough for a room full of people to look down at their phones.
const COUNTDOWN_S: u8 = 5;
const USUAL_ROUNDS: u8 = 3;

#[kit::component]
pub fn Tournaments() -> Html {
    use_title(t!("tournament.list.title"));
    use_restore();
    let (user, action) = (use_user(), use_action());
    let game = use_state(|| game_list::cards().next().map(|card| card.id));
    let rounds = use_state(|| USUAL_ROUNDS);
    let onsubmit = action.on_submit({
        let (game, rounds) = ((*game).clone(), *rounds);
        move |form| create(form.value("title"), game.clone(), rounds)
    });
    let name = Field {
        label: t!("tournament.list.name"),
        name: "title",
        autocomplete: "off",
        placeholder: Some(t!("tournament.list.example")),
        ..Field::default()
    };
    html! {
        <div class="stack loose medium">
            <div class="stack tight">
                <h1>{ t!("tournament.list.title") }</h1>
                <p class="muted">{ t!("tournament.list.pitch") }</p>
            </div>
            <form class="card stack" {onsubmit}>
                { name.view() }
                if let Some(current) = game.as_ref() {
                    { game_choice(current, setter(&game).reform(Some)) }
                }
                { rounds_select(1, *rounds, setter(&rounds)) }
                { action.notice() }
                <button class="button primary large">{ t!("tournament.list.create") }</button>
            </form>
            if let Some(user) = user {
                <Own key={user.id.as_str()} />
            }
        </div>
    }
}

async fn create(name: String, game: Option<GameId>, rounds: u8) -> Result<()> {
    session::ensure(None).await?;
    let request = TournamentRequest {
        options: TournamentOptions { name: Some(name), rounds: Some(rounds), ..TournamentOptions::default() },
        settings: SettingsRequest { game, countdown_s: Some(COUNTDOWN_S), ..SettingsRequest::default() },
    };
    let created = api::post("/api/tournaments").body(&request).json::<Tournament>().await;
    let created = created.map_err(|failure| {
        failure.reworded(protocol::ErrorCode::InvalidInput, t!("tournament.list.bad_name"))
    })?;
    routes::go(&routes::tournament(&created.code));
    Ok(())
}

#[kit::component]
fn Own() -> Html {
    let own = use_fetch::<Vec<OwnTournament>>("/api/me/tournaments".into());
    let Some(own) = own.value().filter(|own| !own.is_empty()) else { return Html::default() };
    html! {
        <section class="card stack" aria-label={t!("tournament.list.own")}>
            <h2>{ t!("tournament.list.own") }</h2>
            <ul class="stack tight">
                for OwnTournament { code, name, created_at, is_finished } in own {
                    <li key={code.as_str()} class="row">
                        <a class="grow" href={routes::tournament(code)}><bdi>{ name }</bdi></a>
                        if !is_finished { <span class="badge good">{ t!("tournament.list.open") }</span> }
                        <span class="small muted">{ format::date(created_at) }</span>
                    </li>
                }
            </ul>
        </section>
    }
}
