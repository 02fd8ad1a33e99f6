//! Undo, open, save and share, as buttons and as shortcuts.

use ui::files::download;
use ui::hooks::use_keys;
use ui::widgets::{Icon, icon};
use yew::prelude::*;

use super::document::{Document, Edit};
use super::drafts::Saved;
use crate::page::SAVE;
use crate::sharing::Sharing;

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
            { history("Undo", Icon::UNDO, document.can_undo(), || Edit::Undo) }
            { history("Redo", REDO, document.can_redo(), || Edit::Redo) }
            <button class="button" onclick={onlibrary}>{ icon(FOLDER) }{ "Open" }</button>
            <button class="button" onclick={move |_| save(&saved)}>{ icon(SAVE) }{ "Save" }</button>
            <Sharing file={document.file()} />
        </div>
    }
}

enum Shortcut {
    Edit(Edit),
    Save,
}

fn shortcut(event: &KeyboardEvent) -> Option<Shortcut> {
    let is_held = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
    match (is_held.then(|| event.key().to_lowercase())?.as_str(), event.shift_key()) {
        ("z", false) => Some(Shortcut::Edit(Edit::Undo)),
        ("z", true) | ("y", false) => Some(Shortcut::Edit(Edit::Redo)),
        ("s", false) => Some(Shortcut::Save),
        _ => None,
    }
}

#[hook]
pub fn use_shortcuts(saved: &Saved, edit: &Callback<Edit>) {
    let onkey = use_callback((saved.clone(), edit.clone()), |pressed, (saved, edit)| match pressed {
        Shortcut::Edit(wanted) => edit.emit(wanted),
        Shortcut::Save => save(saved),
    });
    use_keys(shortcut, Some(onkey));
}
