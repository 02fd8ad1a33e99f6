//! Choosing a grade, and starting a practice game.

use futures::FutureExt;
use protocol::{BoardState, Difficulty, GameView, MatchStatus, Puzzle, SoloMatch, SoloRequest};
use ui::hooks::{use_action, use_load};
use ui::page::use_title;
use ui::storage::Slot;
use ui::{api, format, routes, session};
use yew::prelude::*;

use crate::play;

/// The id of the practice game last started on this device.
fn latest() -> Slot {
    Slot::device("sudoku-practice", 1)
}

/// Goes to a new practice game on a fresh puzzle.
pub async fn begin_fresh(difficulty: Difficulty) -> api::Result<()> {
    session::ensure(None).await?;
    begin(api::post(format!("/api/puzzles?difficulty={}", difficulty.id())).json().await?).await
}

/// Goes to a new practice game on `puzzle`.
pub async fn begin(puzzle: Puzzle) -> api::Result<()> {
    let request = SoloRequest { puzzle_id: puzzle.id, mode: None, practice: Some(true) };
    let started: SoloMatch = api::post("/api/matches").body(&request).json().await?;
    latest().save(&started.id);
    routes::go(&play::address(&started.id));
    Ok(())
}

#[component]
pub fn Practice() -> Html {
    use_title("Practise Sudoku");
    let action = use_action();
    let start = action.on(begin_fresh);
    let last_game = use_load(latest().load().unwrap_or_default(), |id| load_game(id).boxed_local());
    let grades = Difficulty::GENERATED.into_iter().zip(1..).map(|(difficulty, level)| {
        html! {
            <button class="button grade" onclick={start.reform(move |_| difficulty)}>
                <span class="grade-pips" aria-hidden="true">
                    { for (1..=4).map(|pip| html! { <i class={(pip <= level).then_some("lit")} /> }) }
                </span>
                <strong>{ format::difficulty(difficulty) }</strong>
                <span class="small muted">{ techniques(difficulty) }</span>
            </button>
        }
    });
    html! {
        <div class="stack loose medium">
            <div class="stack tight">
                <h1>{ "Practise Sudoku" }</h1>
                <p class="muted">{ "No time limit and no mistake limit. Hints show you how before they show you what." }</p>
            </div>
            { last_game.value().and_then(Option::as_ref).and_then(unfinished) }
            <div class="stack">
                <div class="grades" role="group" aria-label="Start a puzzle">{ for grades }</div>
                <p class="muted" role="status">{ action.is_busy().then_some("Making your puzzle…") }</p>
                { action.notice() }
                <p>
                    { "Or try " }<a href="/daily">{ "today's daily puzzle" }</a>
                    { ", or " }<a href="/import">{ "bring one of your own" }</a>{ "." }
                </p>
            </div>
        </div>
    }
}

async fn load_game(match_id: String) -> api::Result<Option<BoardState>> {
    if match_id.is_empty() || session::restore().await?.is_none() {
        return Ok(None);
    }
    api::get(format!("/api/matches/{match_id}")).json().await.map(Some)
}

fn unfinished(state: &BoardState) -> Option<Html> {
    let GameView::Sudoku(view) = &state.view else { return None };
    let filled = view.board_state.iter().filter(|&&digit| digit != 0).count();
    let progress =
        format!("{}, {filled} of {} cells filled.", format::difficulty(view.difficulty), view.blank_count);
    (state.status == MatchStatus::Active && state.your_seat.is_some()).then(|| {
        html! {
            <div class="notice">
                <p><b>{ "You have a puzzle on the go. " }</b>{ progress }</p>
                <a class="button primary" href={play::address(&state.match_id)}>{ "Continue" }</a>
            </div>
        }
    })
}

fn techniques(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "There is always a cell with one digit left.",
        Difficulty::Medium => "Find the only place where a digit fits.",
        Difficulty::Hard => "Pairs, triples and pointing. Notes help.",
        Difficulty::Expert | Difficulty::Beyond => "X-wings, swordfish and XY-wings.",
    }
}
