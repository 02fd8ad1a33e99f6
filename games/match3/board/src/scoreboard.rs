//! Moves left, goals and score.

use catalogue::{t, t_html};
use kit::widgets::{Icon, icon};
use match3::GoalProgress;
use yew::prelude::*;

use crate::{art, words};

const FEW_MOVES: u32 = 3;

pub fn scoreboard(moves_left: u32, progress: &[GoalProgress], score: u64) -> Html {
    let strong = |number: u64| html! { <strong>{ number }</strong> };
    html! {
        <div class="m3-scoreboard" role="group" aria-label={t!("scoreboard.label")}>
            <p class={classes!("m3-moves", (moves_left <= FEW_MOVES).then_some("few"))}>
                { t_html!("scoreboard.moves", count = moves_left, number = strong(moves_left.into())) }
            </p>
            { goals(progress) }
            <p class="m3-score">{ t_html!("scoreboard.points", count = score, number = strong(score)) }</p>
        </div>
    }
}

/// What is left of each goal.
pub fn goals(goals: &[GoalProgress]) -> Html {
    let items = goals.iter().enumerate().map(|(index, progress)| goal(index, progress));
    html! { <ul class="m3-goals" aria-label={t!("scoreboard.goals")}>{ for items }</ul> }
}

fn goal(index: usize, goal: &GoalProgress) -> Html {
    let left = if goal.is_met() {
        icon(Icon::CHECK)
    } else {
        html! { goal.remaining() }
    };
    // The key has a new count made anew, which starts its animation.
    let count = html! { <b key={goal.remaining()} aria-hidden="true">{ left }</b> };
    html! {
        <li key={index} class={classes!(goal.is_met().then_some("met"))} title={words::progress(goal)}>
            { art::goal(goal.kind, goal.color) }
            { count }
            <span class="sr-only">{ words::progress(goal) }</span>
        </li>
    }
}
