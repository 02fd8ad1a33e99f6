//! The page of a match against ghosts or a bot, or of a daily, and the ways into one.

use catalogue::t;
use futures::future::try_join3;
use kit::chunk::{Chunk, use_chunk};
use kit::failure::Result;
use kit::hooks::{Action, use_action};
use kit::listing::{Game, Pages};
use kit::live::LiveMatch;
use kit::page::use_title;
use kit::play::teach_in;
use kit::routes::Route;
use kit::solo::SoloRoom;
use kit::{api, routes, session};
use protocol::{EndReason, FoundMatch, Occasion, PlayRequest, SoloMatch};
use yew::prelude::*;

use crate::game_list;
use crate::lazy::{Extra, MissingGame};
use crate::notices::Notices;

pub const PAGE: Chunk<Pages> = kit::chunk!(solo, Pages, || routes::show(page));

const NOTICES: Chunk<Pages> =
    kit::chunk!(inbox, Pages, || html! { <Notices offer={t!("notices.offer.ghost")} /> });

pub async fn play_now(game: &'static Game) -> Result<()> {
    get_ready(game).await?;
    let id = (game.card)().id;
    let found: FoundMatch =
        api::post("/api/play").body(&PlayRequest { game: Some(id.clone()) }).json().await?;
    teach_in(&id, &found.match_id);
    go_to(found);
    Ok(())
}

pub fn go_to(found: FoundMatch) {
    routes::go(&found.code.map_or_else(|| routes::solo(&found.match_id), |code| routes::lobby(&code)));
}

/// Goes to the solo match that `request` starts.
pub async fn start(game: &'static Game, request: api::Request) -> Result<()> {
    get_ready(game).await?;
    let started: SoloMatch = request.json().await?;
    routes::go(&routes::solo(&started.id));
    Ok(())
}

/// The clock runs from the deal, so the board is downloaded first.
pub async fn get_ready(game: &'static Game) -> Result<()> {
    try_join3(session::ensure(None), game.room.load(), PAGE.load()).await.map(drop)
}

fn page(route: Route) -> Html {
    let Route::Solo { match_id } = route else { return Html::default() };
    let show = |live: LiveMatch| match game_list::find(&live.state.game) {
        Some(game) => html! { <SoloView {game} {live} /> },
        None => html! { <MissingGame /> },
    };
    html! { <SoloRoom {match_id} elsewhere="/" {show} /> }
}

#[derive(PartialEq, Properties)]
struct SoloViewProps {
    game: &'static Game,
    live: LiveMatch,
}

#[kit::component]
fn SoloView(SoloViewProps { game, live }: &SoloViewProps) -> Html {
    use_title((game.card)().title);
    let parts = use_chunk(game.room);
    let action = use_action();
    parts.view(
        |parts| html! { <div>{ (parts.show_match)(live.clone(), next_step(game, live, &action)) }</div> },
    )
}

fn next_step(game: &'static Game, live: &LiveMatch, action: &Action) -> Html {
    if let Some(Occasion::Daily { date, counts }) = &live.state.occasion {
        let label = if *counts { t!("solo.your_place") } else { t!("solo.calendar") };
        return html! { <a class="button primary" href={routes::daily(&live.state.game, Some(date))}>{ label }</a> };
    }
    if live.state.occasion == Some(Occasion::Challenge) {
        let gave_up = live.state.result.as_ref().is_some_and(|end| end.reason == EndReason::Resigned);
        return html! {
            <div class="stack after-challenge">
                <p class="notice">{ if gave_up { t!("challenge.withdrawn") } else { t!("challenge.ghost_sent") } }</p>
                if !gave_up {
                    <Extra chunk={NOTICES} />
                }
                <a class="button primary" href="/rivals">{ t!("challenge.to_rivals") }</a>
            </div>
        };
    }
    html! {
        <>
            { action.notice() }
            <button class="button primary" onclick={action.on(move |_| play_now(game))}>
                { if action.is_busy() { t!("home.opening") } else { t!("solo.another") } }
            </button>
        </>
    }
}
