//! Switches, keys and taps.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::loader;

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

/// The letter, in lower case, that a `KeyboardEvent`'s `key` and `code` stand for in a shortcut. On a layout of
/// another script, that is the letter which a US keyboard has in the same place.
pub fn shortcut_letter(key: &str, code: &str) -> Option<char> {
    let latin = if key.is_ascii() { key } else { code.strip_prefix("Key")? };
    match latin.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_lowercase().into()),
        _ => None,
    }
}

/// Has the page ignore taps for a moment whenever `is_shown` turns true. It is for whatever appears unasked, and so
/// may appear under a finger that was on its way to something else.
#[hook]
pub fn use_tap_guard(is_shown: bool) {
    let was_shown = use_mut_ref(|| is_shown);
    // Not in an effect, which could run after the tap.
    if !was_shown.replace(is_shown) && is_shown {
        loader::ignore_taps();
    }
}

#[cfg(test)]
mod tests {
    use super::shortcut_letter;

    #[test]
    fn a_latin_layout_goes_by_its_letters_and_any_other_by_their_places() {
        assert_eq!(shortcut_letter("N", "KeyN"), Some('n'));
        assert_eq!(shortcut_letter("z", "KeyY"), Some('z'), "German");
        assert_eq!(shortcut_letter(";", "KeyZ"), None, "Dvorak");
        for key in ["я", "Я", "ζ", "ז", "ظ", "ผ", "ॆ"] {
            assert_eq!(shortcut_letter(key, "KeyZ"), Some('z'), "{key}");
        }
        assert_eq!(shortcut_letter("Home", "Home"), None);
        assert_eq!(shortcut_letter("ж", "Semicolon"), None);
    }
}
