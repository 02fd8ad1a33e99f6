//! Moves left, goals and score.

use match3::GoalProgress;
use ui::widgets::{Icon, icon};
use yew::prelude::*;

use crate::{art, words};

const FEW_MOVES: u32 = 3;

pub fn scoreboard(moves_left: u32, progress: &[GoalProgress], score: u64) -> Html {
    html! {
        <div class="m3-scoreboard" role="group" aria-label="Scoreboard">
            <p class={classes!("m3-moves", (moves_left <= FEW_MOVES).then_some("few"))}>
                <strong>{ moves_left }</strong>{ if moves_left == 1 { " move" } else { " moves" } }
            </p>
            { goals(progress) }
            <p class="m3-score"><strong>{ score }</strong>{ " points" }</p>
        </div>
    }
}

/// What is left of each goal.
pub fn goals(goals: &[GoalProgress]) -> Html {
    html! { <ul class="m3-goals" aria-label="Goals">{ for goals.iter().map(goal) }</ul> }
}

fn goal(goal: &GoalProgress) -> Html {
    let left = if goal.is_met() {
        icon(Icon::CHECK)
    } else {
        html! { goal.remaining() }
    };
    let count = html! { <b key={goal.remaining()} aria-hidden="true">{ left }</b> };
    html! {
        <li class={classes!(goal.is_met().then_some("met"))} title={words::progress(goal)}>
            { art::goal(goal.kind, goal.color) }
            { count }
            <span class="sr-only">{ words::progress(goal) }</span>
        </li>
    }
}
