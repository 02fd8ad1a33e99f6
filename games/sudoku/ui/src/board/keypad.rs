//! The buttons beside the grid.

use catalogue::t;
use kit::widgets::{Icon, icon};
use sudoku::{Cell, Digit, Grid};
use yew::prelude::*;

use super::keys::Input;

pub fn keypad(filled: &Grid, noting: bool, oninput: &Callback<Input>, extra_tools: Html) -> Html {
    let press = |input| oninput.reform(move |_| input);
    html! {
        <>
            <div class={classes!("sudoku-keypad", noting.then_some("noting"))} role="group" aria-label={t!("keypad.label")}>
                { for Digit::all().map(|digit| digit_button(digit, filled, press(Input::Digit(digit)))) }
            </div>
            <div class="sudoku-tools">
                <button class="button" aria-pressed={noting.to_string()} onclick={press(Input::ToggleNotes)}>
                    { icon(Icon::PENCIL) }{ t!("keypad.notes") }
                </button>
                <button class="button" onclick={press(Input::Erase)}>
                    { icon(Icon::ERASE) }{ t!("keypad.erase") }
                </button>
                { extra_tools }
            </div>
            <p class="sudoku-key-help small muted">{ t!("keypad.keys") }</p>
        </>
    }
}

fn digit_button(digit: Digit, filled: &Grid, onclick: Callback<MouseEvent>) -> Html {
    let placed = Cell::all().filter(|&cell| filled.get(cell) == Some(digit)).count();
    let left = 9_usize.saturating_sub(placed);
    html! {
        <button
            key={digit.get()}
            class="button"
            aria-label={t!("keypad.digit", digit, count = left)}
            aria-disabled={(left == 0).then_some("true")}
            onclick={(left > 0).then_some(onclick)}
        >
            <b>{ digit.get() }</b><small data-left={left.to_string()} />
        </button>
    }
}
