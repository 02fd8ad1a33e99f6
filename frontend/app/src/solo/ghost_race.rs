//! The page behind "Beat my time": who there is to beat, and how others have done.

use catalogue::t;
use futures::FutureExt;
use kit::hooks::{use_action, use_load};
use kit::page::use_title;
use kit::widgets::{avatar, dead_end, player_name};
use kit::{api, routes};
use protocol::{ErrorCode, Ghosts, Place};
use serde_json::json;
use yew::prelude::*;

use super::page::start;
use super::races::{ghost_races, time_or_unfinished};
use crate::game_list;
use crate::lazy::MissingGame;

#[derive(PartialEq, Properties)]
pub struct GhostRaceProps {
    pub match_id: AttrValue,
}

#[kit::component]
pub fn GhostRacePage(GhostRaceProps { match_id }: &GhostRaceProps) -> Html {
    use_title(t!("ghost_race.title"));
    let match_id = routes::id_in_link(match_id).unwrap_or("none").to_owned();
    let ghosts = use_load(format!("/api/matches/{match_id}/ghosts"), |path| {
        api::get(path).anonymous().json::<Ghosts>().boxed_local()
    });
    let action = use_action();
    match ghosts.error() {
        Some(failure) if failure.code == ErrorCode::NotFound => {
            return dead_end(t!("ghost_race.missing"), t!("replay.missing.explanation"));
        }
        Some(failure) if !failure.is_temporary() => return dead_end(t!("ghost_race.missing"), &failure.text),
        _ => {}
    }
    ghosts.view(|ghosts| {
        let Some(game) = game_list::find(&ghosts.game) else { return html! { <MissingGame /> } };
        let card = (game.card)();
        let request = api::post("/api/matches").body(&json!({ "ghost_of": match_id }));
        html! {
            <div class={classes!("stack", "loose", "narrow", card.class())}>
                <div class="card stack door">
                    <div class="stack tight door-head">
                        <p class="eyebrow">{ card.title }</p>
                        <h1>{ t!("ghost_race.title") }</h1>
                    </div>
                    <ol class="places">{ for ghosts.result.places.iter().filter_map(|place| rival(ghosts, place)) }</ol>
                    <p class="muted">{ t!("ghost_race.explanation") }</p>
                    <button class="button primary large" onclick={action.on(move |_| start(game, request.clone()))}>
                        { if action.is_busy() { t!("home.opening") } else { t!("ghost_race.start") } }
                    </button>
                    { action.notice() }
                </div>
                if !ghosts.races.is_empty() {
                    { ghost_races(t!("ghost_race.so_far"), &ghosts.races) }
                }
            </div>
        }
    })
}

fn rival(ghosts: &Ghosts, place: &Place) -> Option<Html> {
    let player = ghosts.players.iter().find(|player| player.seat == place.seat)?;
    Some(html! {
        <li key={player.seat.number()}>
            { avatar(&player.display_name, player.seat) }
            <div class="grow">{ player_name(&player.display_name, player.kind) }</div>
            <b>{ time_or_unfinished(place.solve_time_ms) }</b>
        </li>
    })
}
