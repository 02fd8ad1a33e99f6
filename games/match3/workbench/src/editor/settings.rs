//! The form for everything in a level but its tiles.

use std::ops::RangeInclusive;

use catalogue::t;
use kit::widgets::select;
use match3::{Band, COLOR_RANGE, Draft, MAX_SIDE};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::document::{Edit, changes};
use super::goals::goals;
use crate::controls::{number_field, number_input};

/// How a level file says that it has none.
const NO_BAND: Band = Band { low: 0, high: 0 };

pub fn settings(draft: &Draft, edit: &Callback<Edit>) -> Html {
    let rename = changes(edit, |draft, event: InputEvent| {
        draft.name = event.target_unchecked_into::<HtmlInputElement>().value();
    });
    let set_width =
        edit.reform(|width: u8| Edit::reshape(move |draft| draft.resize(width.into(), draft.height())));
    let set_height =
        edit.reform(|height: u8| Edit::reshape(move |draft| draft.resize(draft.width(), height.into())));
    let set_colors = changes(edit, |draft, colors| draft.colors = colors);
    let set_moves = changes(edit, |draft, moves| draft.moves = moves);
    html! {
        <>
            <label class="field">
                <span>{ t!("settings.name") }</span>
                <input dir="auto" value={draft.name.clone()} placeholder={t!("level.untitled")} maxlength="80" oninput={rename} />
            </label>
            <div class="editor-fields">
                { select(t!("settings.width"), numbered(1..=MAX_SIDE), &(draft.width() as u8), set_width) }
                { select(t!("settings.height"), numbered(1..=MAX_SIDE), &(draft.height() as u8), set_height) }
                { select(t!("settings.colours"), numbered(COLOR_RANGE), &draft.colors, set_colors) }
                { number_field(t!("settings.moves"), draft.moves, set_moves) }
                { band_edges(draft.band.unwrap_or(NO_BAND), edit) }
            </div>
            { goals(draft, edit) }
        </>
    }
}

fn numbered(numbers: RangeInclusive<u8>) -> impl Iterator<Item = (u8, String)> {
    numbers.map(|number| (number, number.to_string()))
}

fn band_edges(band: Band, edit: &Callback<Edit>) -> Html {
    let set_low = changes(edit, |draft, low| change_band(draft, |band| Band { low, ..band }));
    let set_high = changes(edit, |draft, high| change_band(draft, |band| Band { high, ..band }));
    html! {
        <fieldset class="field editor-band">
            <legend>{ t!("settings.band") }</legend>
            { number_input(t!("settings.band_from"), band.low, set_low) }
            { number_input(t!("settings.band_to"), band.high, set_high) }
        </fieldset>
    }
}

fn change_band(draft: &mut Draft, change: impl FnOnce(Band) -> Band) {
    let band = change(draft.band.unwrap_or(NO_BAND));
    draft.band = (band != NO_BAND).then_some(band);
}
