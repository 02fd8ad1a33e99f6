//! The form for everything in a level but its tiles.

use match3::{Band, COLOR_RANGE, Draft, Goal, GoalKind, MAX_COLORS, MAX_GOALS, MAX_SIDE};
use match3_board::{art, words};
use ui::widgets::{Icon, icon, select};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::brush::reshape;
use super::document::Edit;
use crate::page::{number_field, number_input};

const NEW_COLOR_TARGET: u32 = 20;
const NO_BAND: Band = Band { low: 0, high: 0 };

/// A handler that makes one change to the draft with the value it is given.
fn changes<T: 'static>(
    edit: &Callback<Edit>,
    change: impl Fn(&mut Draft, T) + Copy + 'static,
) -> Callback<T> {
    edit.reform(move |value| Edit::draft(move |draft| change(draft, value)))
}

pub fn settings(draft: &Draft, edit: &Callback<Edit>) -> Html {
    let numbered = |numbers: std::ops::RangeInclusive<u8>| numbers.map(|number| (number, number.to_string()));
    let rename = changes(edit, |draft, name| draft.name = name)
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let resize = |size: fn(&Draft, usize) -> [usize; 2]| {
        changes(edit, move |draft, side: u8| {
            let [width, height] = size(draft, side.into());
            reshape(draft, |draft| draft.resize(width, height));
        })
    };
    let band = draft.band.unwrap_or(NO_BAND);
    let move_edge = |edge: fn(&mut Band) -> &mut u8| {
        changes(edit, move |draft, percent| {
            *edge(draft.band.get_or_insert(NO_BAND)) = percent;
            draft.band.take_if(|band| *band == NO_BAND);
        })
    };
    html! {
        <>
            <label class="field">
                <span>{ "Name" }</span>
                <input value={draft.name.clone()} placeholder="Untitled level" maxlength="80" oninput={rename} />
            </label>
            <div class="thirds">
                { select("Width", numbered(1..=MAX_SIDE), &(draft.width() as u8), resize(|draft, width| [width, draft.height()])) }
                { select("Height", numbered(1..=MAX_SIDE), &(draft.height() as u8), resize(|draft, height| [draft.width(), height])) }
                { select("Colours", numbered(COLOR_RANGE), &draft.colors, changes(edit, |draft, colors| draft.colors = colors)) }
                { number_field("Moves", draft.moves, changes(edit, |draft, moves| draft.moves = moves)) }
                <fieldset class="field band-edges">
                    <legend>{ "Band, in % won" }</legend>
                    { number_input("Band from", band.low, move_edge(|band| &mut band.low)) }
                    { number_input("Band to", band.high, move_edge(|band| &mut band.high)) }
                </fieldset>
            </div>
            <h3>{ "Goals" }</h3>
            <ul class="stack tight">
                for (index, goal) in draft.goals.iter().enumerate().take(MAX_GOALS + 1) {
                    { goal_row(draft, index, goal, edit) }
                }
            </ul>
            { new_goals(draft, edit) }
        </>
    }
}

fn goal_row(draft: &Draft, index: usize, goal: &Goal, edit: &Callback<Edit>) -> Html {
    let what = words::goal(goal.kind, goal.color);
    let retarget = changes(edit, move |draft, target| {
        draft.goals.get_mut(index).into_iter().for_each(|goal| goal.target = target)
    });
    let remove = changes(edit, move |draft, _| {
        if index < draft.goals.len() {
            draft.goals.remove(index);
        }
    });
    html! {
        <li class="goal-row">
            { art::goal(goal.kind, goal.color) }
            { number_input(&format!("Target for {what}"), goal.target, retarget) }
            <span>{ &what }<span class="muted">{ draft.supply(goal.kind).map(|supply| format!(" of {supply}")) }</span></span>
            <button class="button quiet square" aria-label={format!("Remove the goal for {what}")} onclick={remove}>
                { icon(Icon::CLOSE) }
            </button>
        </li>
    }
}

/// A button for each goal that the level could have and does not.
fn new_goals(draft: &Draft, edit: &Callback<Edit>) -> Html {
    let colors = (0..draft.colors.min(MAX_COLORS)).map(|color| Goal {
        kind: GoalKind::Color,
        color: Some(color),
        target: NEW_COLOR_TARGET,
    });
    let obstacles = GoalKind::ALL
        .into_iter()
        .filter_map(|kind| Some(Goal { kind, color: None, target: draft.supply(kind)? }));
    let is_new = |new: &Goal| {
        new.target > 0 && draft.goals.iter().all(|goal| (goal.kind, goal.color) != (new.kind, new.color))
    };
    let button = |goal: Goal| {
        let label = format!("Add a goal for {}", words::goal(goal.kind, goal.color));
        html! {
            <button class="button small square" title={label.clone()} aria-label={label} onclick={changes(edit, move |draft, _| draft.goals.push(goal))}>
                { art::goal(goal.kind, goal.color) }
            </button>
        }
    };
    html! { <div class="row new-goals"><span class="small muted">{ "Add" }</span>{ for obstacles.chain(colors).filter(is_new).map(button) }</div> }
}
