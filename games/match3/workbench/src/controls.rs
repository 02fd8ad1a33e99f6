//! Small controls and handlers that several of the workbench's pages use.

use std::fmt::Display;
use std::str::FromStr;

use catalogue::t;
use kit::widgets::Icon;
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub const SAVE: Icon = Icon("M12 4v11m-4-4l4 4 4-4M5 20h14");

/// A handler that sets `state` to `value`.
pub fn sets<E, T: Clone + 'static>(state: &UseStateHandle<T>, value: T) -> Callback<E> {
    let setter = state.setter();
    Callback::from(move |_| setter.set(value.clone()))
}

/// An input for a whole number, which reports each one typed and goes back to `value` if left without one.
pub fn number_input<T: Display + FromStr + 'static>(label: &str, value: T, onnumber: Callback<T>) -> Html {
    let value = AttrValue::from(value.to_string());
    let oninput = move |event: InputEvent| {
        if let Ok(number) = event.target_unchecked_into::<HtmlInputElement>().value().parse() {
            onnumber.emit(number);
        }
    };
    let onblur = {
        let value = value.clone();
        move |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().set_value(&value)
    };
    let label = label.to_owned();
    html! { <input type="number" inputmode="numeric" min="0" aria-label={label} {value} {oninput} {onblur} /> }
}

/// A [`number_input`] under its label.
pub fn number_field<T: Display + FromStr + 'static>(
    label: &'static str,
    value: T,
    onnumber: Callback<T>,
) -> Html {
    html! { <label class="field"><span>{ label }</span>{ number_input(label, value, onnumber) }</label> }
}

pub fn games_progress(played: u64, total: u64) -> Html {
    let percent = (played * 100).checked_div(total).unwrap_or(0);
    html! {
        <div
            class="meter grow"
            role="progressbar"
            aria-label={t!("simulator.progress")}
            aria-valuenow={percent.to_string()}
        >
            <div style={format!("width:{percent}%")} />
        </div>
    }
}
