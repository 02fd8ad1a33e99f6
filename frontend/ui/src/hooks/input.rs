//! Switches and keys.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use yew::prelude::*;

/// Something that starts off, such as a dialog, and the way to turn it on and off.
#[hook]
pub fn use_flag() -> (bool, Callback<bool>) {
    let flag = use_state(|| false);
    (*flag, Callback::from(move |on| flag.set(on)))
}

/// A handler that sets `state` to whatever it is given.
pub fn setter<T: 'static>(state: &UseStateHandle<T>) -> Callback<T> {
    let setter = state.setter();
    Callback::from(move |value| setter.set(value))
}

/// Passes on the keys that `read` makes sense of, wherever the focus is, and keeps them from the browser.
#[hook]
pub fn use_keys<T: 'static>(read: fn(&KeyboardEvent) -> Option<T>, onkey: Option<Callback<T>>) {
    use_effect_with(onkey, move |onkey| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = onkey.clone().map(|onkey| {
            EventListener::new_with_options(&document(), "keydown", options, move |event| {
                if let Some(pressed) = event.dyn_ref().and_then(read) {
                    event.prevent_default();
                    onkey.emit(pressed);
                }
            })
        });
        move || drop(listener)
    });
}
