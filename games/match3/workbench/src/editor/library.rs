//! The dialog that opens another level: a draft, a built-in level or a file.

use catalogue::t;
use kit::files::file_button;
use kit::storage::use_other_tabs;
use kit::widgets::{Dialog, Icon, icon};
use match3::{BuiltinLevel, builtin_levels};
use web_sys::File;
use yew::prelude::*;

use crate::controls::sets;
use crate::drafts::{Saved, Shelf};
use crate::level_file::ACCEPTED_FILES;

#[derive(PartialEq, Properties)]
pub struct LibraryProps {
    pub open_id: u64,
    pub onopen: Callback<Saved>,
    pub onfiles: Callback<Vec<File>>,
    pub onclose: Callback<()>,
}

#[kit::component]
pub fn Library(LibraryProps { open_id, onopen, onfiles, onclose }: &LibraryProps) -> Html {
    let asked_to_delete = use_state(|| None::<u64>);
    let redraw = use_force_update();
    use_other_tabs(Shelf::slot(), move || redraw.force_update());
    let draft_row = |draft: &Saved| {
        html! {
            <li key={draft.id} class="row">
                { open_button(draft.clone(), onopen) }
                if draft.id == *open_id {
                    <span class="badge">{ t!("library.is_open") }</span>
                } else {
                    { delete_button(draft, &asked_to_delete) }
                }
            </li>
        }
    };
    let builtin_row = |level: &BuiltinLevel| {
        let copy = Saved::new(Some(level.id.to_owned()), level.text.to_owned());
        html! { <li key={level.id} class="row">{ open_button(copy, onopen) }</li> }
    };
    let shelf = Shelf::load();
    html! {
        <Dialog title={t!("library.title")} {onclose}>
            <div class="row bench-tools">
                <button class="button" onclick={onopen.reform(|_| Saved::blank())}>{ t!("library.new") }</button>
                { file_button(t!("library.file").into(), ACCEPTED_FILES, false, onfiles.clone()) }
            </div>
            <h3>{ t!("library.drafts") }</h3>
            if shelf.drafts().is_empty() {
                <p class="small muted">{ t!("library.no_drafts") }</p>
            } else {
                <ul class="editor-library">{ for shelf.drafts().iter().map(draft_row) }</ul>
            }
            <h3>{ t!("library.builtins") }</h3>
            <ul class="editor-library in-columns">{ for builtin_levels().iter().map(builtin_row) }</ul>
        </Dialog>
    }
}

fn open_button(saved: Saved, onopen: &Callback<Saved>) -> Html {
    let title = saved.title();
    let onclick = onopen.reform(move |_| saved.clone());
    html! { <button class="button quiet grow" {onclick}><bdi>{ title }</bdi></button> }
}

/// It takes two presses.
fn delete_button(draft: &Saved, asked_to_delete: &UseStateHandle<Option<u64>>) -> Html {
    let id = draft.id;
    if **asked_to_delete != Some(id) {
        let label = t!("library.delete", level = draft.title());
        return html! {
            <button class="button quiet square" aria-label={label} onclick={sets(asked_to_delete, Some(id))}>
                { icon(Icon::CLOSE) }
            </button>
        };
    }
    let asked_to_delete = asked_to_delete.setter();
    let delete = move |_| {
        Shelf::slot().update(|shelf: &mut Shelf| shelf.remove(id));
        asked_to_delete.set(None);
    };
    html! { <button class="button small danger" onclick={delete}>{ t!("library.delete_for_good") }</button> }
}
