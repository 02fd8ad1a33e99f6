//! Picking one of several puzzles. It is by number, since a collection can hold thousands.

use catalogue::{t, t_html};
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// `picked` counts from 0, and `total` is at least 1.
pub fn chooser(picked: &UseStateHandle<usize>, total: usize) -> Html {
    let step_by = |steps: usize| {
        let picked = picked.clone();
        move |_| picked.set((index_among(*picked, total) + steps) % total)
    };
    let oninput = {
        let picked = picked.clone();
        move |event: InputEvent| {
            let typed = event.target_unchecked_into::<HtmlInputElement>().value();
            if let Ok(number) = typed.parse::<usize>() {
                picked.set(number.clamp(1, total) - 1);
            }
        }
    };
    let value = (index_among(**picked, total) + 1).to_string();
    let number = html! { <input type="number" min="1" max={total.to_string()} {value} {oninput} /> };
    html! {
        <div class="row sudoku-chooser">
            <button class="button square" aria-label={t!("import.previous")} onclick={step_by(total - 1)}>{ "‹" }</button>
            <label>{ t_html!("import.chooser", number, total) }</label>
            <button class="button square" aria-label={t!("import.next")} onclick={step_by(1)}>{ "›" }</button>
        </div>
    }
}

/// A pick that was made in a longer text falls back on the first puzzle.
pub fn index_among(picked: usize, total: usize) -> usize {
    if picked < total { picked } else { 0 }
}
