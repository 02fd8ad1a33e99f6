//! What the workbench's pages share: their heading and tabs, and a few small controls.

use std::fmt::Display;
use std::str::FromStr;

use gloo::events::EventListener;
use gloo::utils::window;
use ui::routes;
use ui::widgets::Icon;
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub const SAVE: Icon = Icon("M12 4v11m-4-4l4 4 4-4M5 20h14");

pub fn header(title: &'static str) -> Html {
    let here = routes::path();
    let tabs = [("/match3", "Levels"), ("/match3/editor", "Editor"), ("/match3/curve", "Curve")];
    html! {
        <div class="bench-header">
            <h1>{ title }</h1>
            <nav class="segmented" aria-label="Match-3">
                for (href, text) in tabs {
                    <a {href} aria-current={(here.trim_end_matches('/') == href).then_some("page")}>{ text }</a>
                }
            </nav>
        </div>
    }
}

/// Calls `onreturn` when the visitor comes back from another tab or page, which may have stored something new.
#[hook]
pub fn use_return(onreturn: Callback<()>) {
    use_effect_with(onreturn, |onreturn| {
        let listeners = ["focus", "pageshow"].map(|event| {
            let onreturn = onreturn.clone();
            EventListener::new(&window(), event, move |_| onreturn.emit(()))
        });
        move || drop(listeners)
    });
}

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
    html! { <input type="number" inputmode="numeric" min="0" aria-label={label.to_owned()} {value} {oninput} {onblur} /> }
}

pub fn number_field<T: Display + FromStr + 'static>(
    label: &'static str,
    value: T,
    onnumber: Callback<T>,
) -> Html {
    html! { <label class="field"><span>{ label }</span>{ number_input(label, value, onnumber) }</label> }
}

pub fn progress_bar(label: &'static str, done: u64, total: u64) -> Html {
    let percent = (done * 100).checked_div(total).unwrap_or(0);
    html! {
        <div class="meter grow" role="progressbar" aria-label={label} aria-valuenow={percent.to_string()}>
            <div style={format!("width:{percent}%")} />
        </div>
    }
}
