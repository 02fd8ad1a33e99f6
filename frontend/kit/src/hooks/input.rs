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
    // An effect may run some time after its render, and a key must never meet an earlier render's handler.
    let handler = use_mut_ref(|| None);
    handler.replace(onkey);
    use_memo((), move |()| {
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&document(), "keydown", options, move |event| {
            let onkey: Option<Callback<T>> = handler.borrow().clone();
            if let (Some(onkey), Some(pressed)) = (onkey, event.dyn_ref().and_then(read)) {
                event.prevent_default();
                onkey.emit(pressed);
            }
        })
    });
}
