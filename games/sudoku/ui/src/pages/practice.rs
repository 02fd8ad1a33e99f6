//! Choosing a grade to practise, or going back to an unfinished game.

use catalogue::{t, t_html};
use kit::hooks::use_action;
use kit::page::use_title;
use kit::routes;
use kit::storage::Slot;
use kit::widgets::checkbox;
use protocol::GameTypes;
use sudoku_online::{Difficulty, Sudoku};
use yew::prelude::*;

use super::start;
use super::unfinished::UnfinishedPractice;
use crate::{difficulty, paths};

#[kit::component]
pub fn PracticePage() -> Html {
    use_title(t!("practice.title"));
    let action = use_action();
    let onstart = action.on(move |difficulty| start::fresh_practice(difficulty, is_on_paper()));
    let redraw = use_force_update();
    let set_on_paper = Callback::from(move |is_on: bool| {
        paper_slot().save(&is_on);
        redraw.force_update();
    });

    let daily = html! { <a href={routes::daily(&Sudoku::ID, None)}>{ t!("practice.daily_link") }</a> };
    let import = html! { <a href={paths::IMPORT}>{ t!("practice.import_link") }</a> };
    html! {
        <div class="stack loose medium">
            <div class="stack tight">
                <h1>{ t!("practice.title") }</h1>
                <p class="muted">{ t!("practice.introduction") }</p>
            </div>
            <div class="stack">
                <div class="sudoku-grades" role="group" aria-label={t!("practice.grades")}>
                    for (level, difficulty) in (1..).zip(Difficulty::GENERATED) {
                        { grade_button(difficulty, level, &onstart) }
                    }
                </div>
                { checkbox(t!("practice.on_paper"), is_on_paper(), set_on_paper) }
                <p class="muted" role="status">{ action.is_busy().then_some(t!("practice.making")) }</p>
                { action.notice() }
                <p>{ t_html!("practice.elsewhere", daily, import) }</p>
            </div>
            // Last, so that its arrival moves no button.
            <UnfinishedPractice />
        </div>
    }
}

fn is_on_paper() -> bool {
    paper_slot().load().unwrap_or(false)
}

fn paper_slot() -> Slot {
    Slot::device("sudoku-on-paper", 1)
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
