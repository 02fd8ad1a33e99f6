//! Undo, open, save and share, as buttons and as shortcuts.

use catalogue::t;
use kit::files::download;
use kit::hooks::{shortcut_letter, use_keys};
use kit::widgets::{Icon, icon};
use yew::prelude::*;

use super::document::Edit;
use super::kept_document::KeptDocument;
use crate::controls::SAVE;
use crate::sharing::Sharing;

const FOLDER: Icon = Icon("M3 5h6l2 3h10v11H3z");

#[derive(Clone, Copy)]
enum Command {
    Undo,
    Redo,
    Save,
}

fn commands(kept: &UseReducerHandle<KeptDocument>) -> Callback<Command> {
    let kept = kept.clone();
    Callback::from(move |command| match command {
        Command::Undo => kept.dispatch(Edit::Undo),
        Command::Redo => kept.dispatch(Edit::Redo),
        Command::Save => {
            let saved = &kept.document.saved;
            download(&saved.file_name(), "text/plain", saved.text.as_bytes());
        }
    })
}

pub fn toolbar(kept: &UseReducerHandle<KeptDocument>, onlibrary: Callback<MouseEvent>) -> Html {
    let run = commands(kept);
    let history_button = |command: Command, label: &'static str, picture: Icon, is_possible: bool| {
        html! {
            <button
                class="button square"
                aria-label={label}
                title={label}
                aria-disabled={(!is_possible).to_string()}
                onclick={run.reform(move |_| command)}
            >
                { icon(picture) }
            </button>
        }
    };
    let latest_file = {
        let kept = kept.clone();
        Callback::from(move |()| kept.document.file())
    };
    let document = &kept.document;
    html! {
        <div class="row editor-toolbar">
            { history_button(Command::Undo, t!("toolbar.undo"), Icon::UNDO, document.can_undo()) }
            { history_button(Command::Redo, t!("toolbar.redo"), Icon::REDO, document.can_redo()) }
            <button class="button" onclick={onlibrary}>{ icon(FOLDER) }{ t!("toolbar.open") }</button>
            <button class="button" onclick={run.reform(|_| Command::Save)}>{ icon(SAVE) }{ t!("toolbar.save") }</button>
            <Sharing file={latest_file} />
        </div>
    }
}

#[hook]
pub fn use_shortcuts(kept: &UseReducerHandle<KeptDocument>) {
    use_keys(shortcut, Some(commands(kept)));
}

fn shortcut(event: &KeyboardEvent) -> Option<Command> {
    let has_modifier = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
    if !has_modifier {
        return None;
    }
    match (shortcut_letter(&event.key(), &event.code())?, event.shift_key()) {
        ('z', false) => Some(Command::Undo),
        ('z', true) | ('y', false) => Some(Command::Redo),
        ('s', false) => Some(Command::Save),
        _ => None,
    }
}
