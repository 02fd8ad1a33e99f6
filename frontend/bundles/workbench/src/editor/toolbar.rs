//! Undo, open, save and share, as buttons and as shortcuts.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use ui::files::download;
use ui::widgets::{Icon, icon};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::document::{Document, Edit};
use super::drafts::Saved;
use crate::page::SAVE;
use crate::sharing::Sharing;

const UNDO: Icon = Icon("M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3");
const REDO: Icon = Icon("M15 5l5 5-5 5m5-5H10a5 5 0 0 0 0 10h3");
const FOLDER: Icon = Icon("M3 5h6l2 3h10v11H3z");

fn save(saved: &Saved) {
    download(&saved.file_name(), "text/plain", saved.text.as_bytes());
}

pub fn toolbar(document: &Document, edit: &Callback<Edit>, onlibrary: Callback<MouseEvent>) -> Html {
    let saved = document.saved.clone();
    let history = |label, picture, is_possible: bool, action: fn() -> Edit| {
        let onclick = edit.reform(move |_| action());
        html! {
            <button class="button square" aria-label={label} title={label} aria-disabled={(!is_possible).to_string()} {onclick}>
                { icon(picture) }
            </button>
        }
    };
    html! {
        <div class="row toolbar">
            { history("Undo", UNDO, document.can_undo(), || Edit::Undo) }
            { history("Redo", REDO, document.can_redo(), || Edit::Redo) }
            <button class="button" onclick={onlibrary}>{ icon(FOLDER) }{ "Open" }</button>
            <button class="button" onclick={move |_| save(&saved)}>{ icon(SAVE) }{ "Save" }</button>
            <Sharing file={document.file()} />
        </div>
    }
}

#[hook]
pub fn use_shortcuts(saved: &Saved, edit: &Callback<Edit>) {
    use_effect_with((saved.clone(), edit.clone()), |(saved, edit)| {
        let (saved, edit) = (saved.clone(), edit.clone());
        let options = EventListenerOptions::enable_prevent_default();
        let listener = EventListener::new_with_options(&window(), "keydown", options, move |event| {
            let is_shortcut = |key: &&KeyboardEvent| (key.ctrl_key() || key.meta_key()) && !key.alt_key();
            let Some(key) = event.dyn_ref().filter(is_shortcut) else { return };
            match (key.key().to_lowercase().as_str(), key.shift_key()) {
                ("z", false) => edit.emit(Edit::Undo),
                ("z", true) | ("y", false) => edit.emit(Edit::Redo),
                ("s", false) => save(&saved),
                _ => return,
            }
            event.prevent_default();
        });
        move || drop(listener)
    });
}
