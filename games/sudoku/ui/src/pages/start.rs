//! Starting practice and going to it, as a new guest if need be.

use catalogue::t;
use kit::failure::Result;
use kit::hooks::Action;
use kit::storage::Slot;
use kit::{api, routes, session};
use protocol::{MatchId, SoloMatch};
use sudoku_online::{Difficulty, Puzzle, SoloRequest};
use yew::prelude::*;

use crate::local_game::LocalGame;
use crate::paths;

/// The server checks every digit, so a game on paper is played on this device. So is any, if the server cannot have it.
pub async fn fresh_practice(difficulty: Difficulty, is_on_paper: bool) -> Result<()> {
    if !is_on_paper {
        match fresh_on_server(difficulty).await {
            Err(failure) if failure.is_temporary() => {}
            outcome => return outcome,
        }
    }
    routes::go(&paths::local_game(&LocalGame::begin(difficulty, is_on_paper).id));
    Ok(())
}

async fn fresh_on_server(difficulty: Difficulty) -> Result<()> {
    session::ensure(None).await?;
    let puzzle = api::post(format!("/api/puzzles?difficulty={}", difficulty.id())).json().await?;
    practice(puzzle).await
}

/// For under a result.
pub fn another_button(difficulty: Difficulty, is_on_paper: bool, action: &Action) -> Html {
    if !Difficulty::GENERATED.contains(&difficulty) {
        return html! { <a class="button primary" href={paths::PRACTICE}>{ t!("solo.another") }</a> };
    }
    html! {
        <>
            { action.notice() }
            <button class="button primary" onclick={action.on(move |_| fresh_practice(difficulty, is_on_paper))}>
                { if action.is_busy() { t!("solo.making") } else { t!("solo.another") } }
            </button>
        </>
    }
}

pub async fn practice(puzzle: Puzzle) -> Result<()> {
    let request =
        SoloRequest { puzzle_id: Some(puzzle.id), ghost_of: None, mode: None, practice: Some(true) };
    let started: SoloMatch = api::post("/api/matches").body(&request).json().await?;
    latest_practice_slot().save(&started.id);
    routes::go(&paths::solo_match(&started.id));
    Ok(())
}

/// The practice game last started on this device.
pub fn latest_practice() -> Option<MatchId> {
    latest_practice_slot().load()
}

pub fn latest_practice_slot() -> Slot {
    Slot::device("sudoku-practice", 1)
}
