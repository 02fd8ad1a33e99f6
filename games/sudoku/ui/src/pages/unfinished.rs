//! The practice games that the visitor has begun, on any device.

use catalogue::t;
use futures::FutureExt;
use futures::future::join_all;
use kit::failure::Result;
use kit::hooks::use_load;
use kit::storage::use_other_tabs;
use kit::{api, session};
use protocol::{BoardState, GameTypes, MatchId, MatchStatus, UnfinishedMatch};
use sudoku_online::{Difficulty, Sudoku, SudokuView};
use yew::prelude::*;

use super::start;
use crate::local_game::LocalGame;
use crate::{difficulty, paths, view};

struct Practice {
    match_id: MatchId,
    view: SudokuView,
}

/// Nothing, if there are none.
#[kit::component]
pub fn UnfinishedPractice() -> Html {
    let redraw = use_force_update();
    use_other_tabs(start::latest_practice_slot(), move || redraw.force_update());
    let user_id = session::use_user().map(|user| user.id);
    let games = use_load(format!("{user_id:?} {:?}", start::latest_practice()), |_| load_all().boxed_local());
    let on_server = games.value().into_iter().flatten().map(|Practice { match_id, view }| {
        offer_to_continue(
            paths::solo_match(match_id),
            view.difficulty,
            view::entry_count(view) as usize,
            view.blank_count.into(),
        )
    });
    let here = LocalGame::all().into_iter().filter(|game| !game.is_solved()).map(|game| {
        offer_to_continue(
            paths::local_game(&game.id),
            game.difficulty,
            81 - game.entries.blank_count(),
            game.givens.blank_count(),
        )
    });
    let offers: Vec<Html> = on_server.chain(here).collect();
    if offers.is_empty() {
        return Html::default();
    }
    html! {
        <section class="stack tight" aria-label={t!("practice.unfinished")}>
            <h2>{ t!("practice.unfinished") }</h2>
            { for offers }
        </section>
    }
}

async fn load_all() -> Result<Vec<Practice>> {
    if session::restore().await?.is_none() {
        return Ok(Vec::new());
    }
    let unfinished: Vec<UnfinishedMatch> = api::get("/api/me/matches").json().await?;
    let solo = unfinished.into_iter().filter(|found| found.game == Sudoku::ID && found.code.is_none());
    let mut match_ids: Vec<MatchId> = solo.map(|found| found.match_id).collect();
    // The server does not list a game that was begun under release 0.1.0.
    match_ids.extend(start::latest_practice().filter(|latest| !match_ids.contains(latest)));
    Ok(join_all(match_ids.into_iter().map(load)).await.into_iter().flatten().collect())
}

/// `None` unless the visitor can still play it. Whatever has no hints is not practice.
async fn load(match_id: MatchId) -> Option<Practice> {
    let state: BoardState = api::get(format!("/api/matches/{match_id}")).json().await.ok()?;
    let view: SudokuView = state.view.read().ok()?;
    let is_open = state.status == MatchStatus::Active && state.your_seat.is_some();
    (is_open && view.hints_allowed).then_some(Practice { match_id, view })
}

fn offer_to_continue(href: String, difficulty: Difficulty, filled: usize, count: usize) -> Html {
    html! {
        <div key={href.clone()} class="notice">
            <p>{ t!("practice.progress", difficulty = difficulty::name(difficulty), filled, count) }</p>
            <a class="button primary" href={href.clone()}>{ t!("practice.continue") }</a>
        </div>
    }
}
