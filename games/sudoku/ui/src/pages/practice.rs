//! Choosing a grade to practise, or going back to an unfinished game.

use catalogue::{t, t_html};
use futures::FutureExt;
use kit::failure::Result;
use kit::hooks::{use_action, use_load};
use kit::page::use_title;
use kit::storage::use_other_tabs;
use kit::{api, session};
use protocol::{BoardState, MatchId, MatchStatus};
use sudoku_online::{Difficulty, SudokuView};
use yew::prelude::*;

use super::start;
use crate::{difficulty, paths, view};

#[component]
pub fn PracticePage() -> Html {
    use_title(t!("practice.title"));
    let action = use_action();
    let onstart = action.on(start::fresh_practice);
    let redraw = use_force_update();
    use_other_tabs(start::latest_practice_slot(), move || redraw.force_update());
    let latest_id = start::latest_practice().unwrap_or_default();
    let unfinished = use_load(latest_id, |match_id| load_unfinished(match_id).boxed_local());

    let daily = html! { <a href={paths::DAILY}>{ t!("practice.daily_link") }</a> };
    let import = html! { <a href={paths::IMPORT}>{ t!("practice.import_link") }</a> };
    html! {
        <div class="stack loose medium">
            <div class="stack tight">
                <h1>{ t!("practice.title") }</h1>
                <p class="muted">{ t!("practice.introduction") }</p>
            </div>
            if let Some(Some((match_id, view))) = unfinished.value() {
                { offer_to_continue(match_id, view) }
            }
            <div class="stack">
                <div class="sudoku-grades" role="group" aria-label={t!("practice.grades")}>
                    for (level, difficulty) in (1..).zip(Difficulty::GENERATED) {
                        { grade_button(difficulty, level, &onstart) }
                    }
                </div>
                <p class="muted" role="status">{ action.is_busy().then_some(t!("practice.making")) }</p>
                { action.notice() }
                <p>{ t_html!("practice.elsewhere", daily, import) }</p>
            </div>
        </div>
    }
}

/// `None` unless there is such a match, and the visitor can still play it.
async fn load_unfinished(match_id: MatchId) -> Result<Option<(MatchId, SudokuView)>> {
    if match_id.is_empty() || session::restore().await?.is_none() {
        return Ok(None);
    }
    let state: BoardState = api::get(format!("/api/matches/{match_id}")).json().await?;
    if state.status != MatchStatus::Active || state.your_seat.is_none() {
        return Ok(None);
    }
    Ok(state.view.read().ok().map(|view| (match_id, view)))
}

fn offer_to_continue(match_id: &str, view: &SudokuView) -> Html {
    let difficulty = difficulty::name(view.difficulty);
    let progress =
        t!("practice.progress", difficulty, filled = view::entry_count(view), count = view.blank_count);
    html! {
        <div class="notice">
            <p><b>{ t!("practice.unfinished") }</b>{ " " }{ progress }</p>
            <a class="button primary" href={paths::solo_match(match_id)}>{ t!("practice.continue") }</a>
        </div>
    }
}

/// `level` is the number of pips that are lit.
fn grade_button(difficulty: Difficulty, level: usize, onstart: &Callback<Difficulty>) -> Html {
    html! {
        <button key={difficulty.id()} class="button sudoku-grade" onclick={onstart.reform(move |_| difficulty)}>
            <span class="sudoku-pips" aria-hidden="true">
                for pip in 1..=Difficulty::GENERATED.len() {
                    <i key={pip} class={(pip <= level).then_some("lit")} />
                }
            </span>
            <strong>{ difficulty::name(difficulty) }</strong>
            <span class="small muted">{ techniques_needed(difficulty) }</span>
        </button>
    }
}

fn techniques_needed(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => t!("practice.needs.easy"),
        Difficulty::Medium => t!("practice.needs.medium"),
        Difficulty::Hard => t!("practice.needs.hard"),
        Difficulty::Expert | Difficulty::Beyond => t!("practice.needs.expert"),
    }
}
