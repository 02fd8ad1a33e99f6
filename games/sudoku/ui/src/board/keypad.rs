use protocol::SudokuView;
use ui::widgets::{Icon, icon};
use yew::prelude::*;

use crate::keys::Input;

pub fn keypad(view: &SudokuView, noting: bool, input: &Callback<Input>, extra_tools: Html) -> Html {
    let press = |what| input.reform(move |_| what);
    let digits = (1..=9).map(|digit| {
        let placed = view.givens.iter().chain(&view.board_state).filter(|&&placed| placed == digit).count();
        let left = 9_usize.saturating_sub(placed);
        html! {
            <button
                class="button"
                aria-label={format!("{digit}, {left} left")}
                aria-disabled={(left == 0).then_some("true")}
                onclick={(left > 0).then(|| press(Input::Digit(digit)))}
            >
                <b>{ digit }</b><small data-left={left.to_string()} />
            </button>
        }
    });
    html! {
        <>
            <div class={classes!("keypad", noting.then_some("noting"))} role="group" aria-label="Digits">
                { for digits }
            </div>
            <div class="sudoku-tools">
                <button class="button" aria-pressed={noting.to_string()} onclick={press(Input::ToggleNotes)}>
                    { icon(Icon::PENCIL) }{ "Notes" }
                </button>
                <button class="button" onclick={press(Input::Erase)}>{ icon(Icon::ERASE) }{ "Erase" }</button>
                { extra_tools }
            </div>
            <p class="key-help small muted">
                { "Arrows move. 1–9 enter a digit, for good if it is right. N switches to notes, as does holding Shift." }
            </p>
        </>
    }
}
