//! The form for a level's goals.

use catalogue::{t, t_html};
use kit::widgets::{Icon, icon};
use match3::{Draft, Goal, GoalKind, MAX_COLORS, MAX_GOALS};
use match3_board::{art, words};
use yew::prelude::*;

use super::document::{Edit, changes};
use crate::controls::number_input;

const NEW_COLOR_TARGET: u32 = 20;

pub fn goals(draft: &Draft, edit: &Callback<Edit>) -> Html {
    // A text can hold thousands. One too many is shown, so that it can be removed here.
    let listed = draft.goals.iter().enumerate().take(MAX_GOALS + 1);
    html! {
        <>
            <h3>{ t!("goals.heading") }</h3>
            <ul class="stack tight">{ for listed.map(|(index, &goal)| goal_row(draft, index, goal, edit)) }</ul>
            <div class="row editor-new-goals">
                <span key="label" class="small muted">{ t!("goals.add") }</span>
                { for missing_goals(draft).map(|goal| add_button(goal, edit)) }
            </div>
        </>
    }
}

fn counts_the_same(one: &Goal, other: &Goal) -> bool {
    (one.kind, one.color) == (other.kind, other.color)
}

fn goal_row(draft: &Draft, index: usize, shown: Goal, edit: &Callback<Edit>) -> Html {
    let set_target = changes(edit, move |draft, target| {
        if let Some(goal) = draft.goals.get_mut(index) {
            goal.target = target;
        }
    });
    let remove = changes(edit, move |draft, _| {
        // A second click before the next render must not remove the goal that moved up.
        if draft.goals.get(index).is_some_and(|goal| counts_the_same(goal, &shown)) {
            draft.goals.remove(index);
        }
    });
    let goal = words::goal(shown.kind, shown.color);
    let name = match draft.supply(shown.kind) {
        Some(supply) => t_html!("goals.of_supply", goal = html! { <b>{ &goal }</b> }, supply),
        None => html! { <b>{ &goal }</b> },
    };
    html! {
        <li key={index} class="editor-goal">
            { art::goal(shown.kind, shown.color) }
            { number_input(&t!("goals.target", goal), shown.target, set_target) }
            <span class="muted">{ name }</span>
            <button class="button quiet square" aria-label={t!("goals.remove", goal)} onclick={remove}>
                { icon(Icon::CLOSE) }
            </button>
        </li>
    }
}

/// The goals that the level could have and does not. An obstacle's asks for all of it.
fn missing_goals(draft: &Draft) -> impl Iterator<Item = Goal> {
    let obstacles = GoalKind::ALL.into_iter().filter_map(|kind| {
        let target = draft.supply(kind).filter(|&supply| supply > 0)?;
        Some(Goal { kind, color: None, target })
    });
    let color_goal = |color: u8| Goal { kind: GoalKind::Color, color: Some(color), target: NEW_COLOR_TARGET };
    let colors = (0..draft.colors.min(MAX_COLORS)).map(color_goal);
    obstacles.chain(colors).filter(|goal| is_missing(draft, goal))
}

fn is_missing(draft: &Draft, wanted: &Goal) -> bool {
    !draft.goals.iter().any(|goal| counts_the_same(goal, wanted))
}

fn add_button(goal: Goal, edit: &Callback<Edit>) -> Html {
    let label = AttrValue::from(t!("goals.add_goal", goal = words::goal(goal.kind, goal.color)));
    let onclick = changes(edit, move |draft, _| {
        if is_missing(draft, &goal) {
            draft.goals.push(goal);
        }
    });
    html! {
        <button key={label.as_str()} class="button small square" title={&label} aria-label={&label} {onclick}>
            { art::goal(goal.kind, goal.color) }
        </button>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn goals_are_offered_for_the_obstacles_on_the_grid_and_the_colours_not_yet_asked_for() {
        let draft = Draft::parse("size 3 1\nmoves 5\ncolors 3\ngoal color 1 9\ngrid\n.G .g .").unwrap();
        let offered: Vec<String> = missing_goals(&draft).map(|goal| goal.to_string()).collect();
        assert_eq!(offered, ["grass 3", "color 0 20", "color 2 20"]);
    }
}
