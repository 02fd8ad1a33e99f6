//! The buttons beside the grid.

use catalogue::t;
use kit::widgets::{Icon, icon};
use sudoku::{Cell, Digit, Grid};
use yew::prelude::*;

use super::keys::Input;
use super::preferences::{Preferences, SettingsButton, Switch};
use crate::grid::colour_class;
use crate::marks::Layer;

const MORE: Icon = Icon("M4 11h2v2H4zm7 0h2v2h-2zm7 0h2v2h-2z");

#[derive(PartialEq, Properties)]
pub struct KeypadProps {
    pub filled: Grid,
    pub is_checked: bool,
    pub allows_aids: bool,
    pub layer: Option<Layer>,
    pub held: Option<Digit>,
    pub is_extending: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub preferences: Preferences,
    pub set_preference: Callback<(Switch, bool)>,
    pub oninput: Callback<Input>,
    /// More buttons beside "Notes" and "Erase".
    pub extra_tools: Html,
}

#[kit::component]
pub fn Keypad(props: &KeypadProps) -> Html {
    // A layer that was chosen by its key needs its button in view, to be left again.
    let shows_more =
        props.preferences.shows_more_tools || matches!(props.layer, Some(Layer::Centre | Layer::Colour));
    let set_preference = props.set_preference.clone();
    let (oninput, layer, is_extending) = (props.oninput.clone(), props.layer, props.is_extending);
    let toggle_more = move |_| {
        if shows_more {
            // Whatever only those tools can switch off goes with them.
            let layer = layer.filter(|&layer| layer != Layer::Corner).map(Input::ToggleLayer);
            layer
                .into_iter()
                .chain(is_extending.then_some(Input::ToggleExtending))
                .for_each(|input| oninput.emit(input));
        }
        set_preference.emit((|preferences| &mut preferences.shows_more_tools, !shows_more));
    };
    html! {
        <>
            <div class={classes!("sudoku-keypad", props.layer.map(|_| "noting"))} role="group" aria-label={t!("keypad.label")}>
                { for Digit::all().map(|digit| props.digit_button(digit)) }
            </div>
            <div class="sudoku-tools">
                <button class="button" aria-pressed={props.has_layer(Layer::Corner)} onclick={props.press(Input::ToggleLayer(Layer::Corner))}>
                    { icon(Icon::PENCIL) }{ t!("keypad.notes") }
                </button>
                <button class="button" onclick={props.press(Input::Erase)}>{ icon(Icon::ERASE) }{ t!("keypad.erase") }</button>
                { props.extra_tools.clone() }
                <button class="button square" aria-label={t!("pad.more")} title={t!("pad.more")} aria-expanded={shows_more.to_string()} onclick={toggle_more}>
                    { icon(MORE) }
                </button>
            </div>
            if shows_more {
                { props.more_tools() }
            }
            <p class="sudoku-key-help small muted">{ if props.is_checked { t!("keypad.keys") } else { t!("keypad.keys_on_paper") } }</p>
        </>
    }
}

impl KeypadProps {
    fn press(&self, input: Input) -> Callback<MouseEvent> {
        self.oninput.reform(move |_| input)
    }

    fn has_layer(&self, layer: Layer) -> String {
        (self.layer == Some(layer)).to_string()
    }

    fn digit_button(&self, digit: Digit) -> Html {
        let is_digit_first = self.preferences.is_digit_first;
        let onclick = self.press(if is_digit_first { Input::Hold(digit) } else { Input::Digit(digit) });
        let is_held = is_digit_first.then(|| (self.held == Some(digit)).to_string());
        if self.layer == Some(Layer::Colour) {
            let class = classes!("button", "coloured", colour_class(digit));
            return html! { <button key={digit.get()} {class} aria-label={t!("pad.colour_key", digit = digit.get())} aria-pressed={is_held} {onclick}><b>{ digit.get() }</b></button> };
        }
        let placed = Cell::all().filter(|&cell| self.filled.get(cell) == Some(digit)).count();
        let left = 9_usize.saturating_sub(placed);
        // On paper, one of the nine may be in the wrong place.
        let is_spent = left == 0 && self.is_checked;
        html! {
            <button
                key={digit.get()}
                class="button"
                aria-label={t!("keypad.digit", digit = digit.get(), count = left)}
                aria-pressed={is_held}
                aria-disabled={is_spent.then_some("true")}
                onclick={(!is_spent).then_some(onclick)}
            >
                <b>{ digit.get() }</b>
                if self.preferences.shows_counts {
                    <small data-left={left.to_string()} />
                }
            </button>
        }
    }

    fn more_tools(&self) -> Html {
        let history = |label: &'static str, picture, input, is_possible: bool| {
            html! {
                <button class="button" aria-label={label} title={label} aria-disabled={(!is_possible).then_some("true")} onclick={self.press(input)}>
                    { icon(picture) }
                </button>
            }
        };
        let layer = |label: &'static str, layer| {
            html! { <button class="button" aria-pressed={self.has_layer(layer)} onclick={self.press(Input::ToggleLayer(layer))}>{ label }</button> }
        };
        html! {
            <div class="sudoku-tools more" role="group" aria-label={t!("pad.more")}>
                { history(t!("pad.undo"), Icon::UNDO, Input::Undo, self.can_undo) }
                { history(t!("pad.redo"), Icon::REDO, Input::Redo, self.can_redo) }
                { layer(t!("pad.centre"), Layer::Centre) }
                { layer(t!("pad.colour"), Layer::Colour) }
                <button class="button" aria-pressed={self.is_extending.to_string()} onclick={self.press(Input::ToggleExtending)}>
                    { t!("pad.several") }
                </button>
                if self.allows_aids {
                    <button class="button" onclick={self.press(Input::FillCandidates)}>{ t!("pad.candidates") }</button>
                }
                <SettingsButton preferences={self.preferences} set={&self.set_preference} />
            </div>
        }
    }
}
