//! The theme is the document's `data-theme`. The loader sets it before the first paint, and follows the system and
//! other tabs.

use catalogue::t;
use gloo::utils::document_element;
use kit::storage::Slot;
use yew::prelude::*;

const ATTRIBUTE: &str = "data-theme";

/// The stylesheet shows one of its two labels.
pub fn theme_button() -> Html {
    html! {
        <button class="theme-toggle button quiet square" type="button" onclick={|_| switch_theme()}>
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <circle cx="12" cy="12" r="8" />
                <path d="M12 4a8 8 0 0 1 0 16z" fill="currentColor" />
            </svg>
            <span class="sr-only when-light">{ t!("shell.to_dark") }</span>
            <span class="sr-only when-dark">{ t!("shell.to_light") }</span>
        </button>
    }
}

fn switch_theme() {
    let root = document_element();
    let theme = if root.get_attribute(ATTRIBUTE).as_deref() == Some("dark") { "light" } else { "dark" };
    let _ = root.set_attribute(ATTRIBUTE, theme);
    Slot::device("theme", 1).save(theme);
}
