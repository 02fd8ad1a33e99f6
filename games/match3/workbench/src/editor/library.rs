//! The dialog that opens another level: a draft, a built-in level or a file.

use match3::builtin_levels;
use ui::files::file_button;
use ui::widgets::{Dialog, Icon, icon};
use web_sys::File;
use yew::prelude::*;

use super::drafts::{Saved, shelf};
use crate::level_file::ACCEPTED_FILES;
use crate::page::sets;

#[derive(PartialEq, Properties)]
pub struct LibraryProps {
    pub open_id: u64,
    pub onopen: Callback<Saved>,
    pub onfiles: Callback<Vec<File>>,
    pub onclose: Callback<()>,
}

#[component]
pub fn Library(LibraryProps { open_id, onopen, onfiles, onclose }: &LibraryProps) -> Html {
    let doomed = use_state(|| None);
    let opener = |saved: Saved| {
        let title = saved.title();
        html! { <button class="button quiet grow" onclick={onopen.reform(move |_| saved.clone())}><bdi>{ title }</bdi></button> }
    };
    let draft = |saved: Saved| {
        let (id, title) = (saved.id, saved.title());
        let delete = sets(&doomed, None).reform(move |_| Saved::delete(id));
        html! {
            <li key={id} class="row">
                { opener(saved) }
                if id == *open_id {
                    <span class="badge">{ "Open" }</span>
                } else if *doomed == Some(id) {
                    <button class="button small danger" onclick={delete}>{ "Delete for good" }</button>
                } else {
                    <button class="button quiet square" aria-label={format!("Delete {title}")} onclick={sets(&doomed, Some(id))}>
                        { icon(Icon::CLOSE) }
                    </button>
                }
            </li>
        }
    };
    let builtins =
        builtin_levels().iter().map(|level| Saved::new(Some(level.id.to_owned()), level.text.to_owned()));
    let drafts = shelf();
    html! {
        <Dialog title="Open a level" {onclose}>
            <div class="row tools">
                <button class="button" onclick={onopen.reform(|_| Saved::blank())}>{ "New level" }</button>
                { file_button(html! { "Open a file" }, ACCEPTED_FILES, false, onfiles.clone()) }
            </div>
            <h3>{ "Your drafts" }</h3>
            if drafts.is_empty() {
                <p class="small muted">{ "Every level that you edit is kept here, on this device." }</p>
            } else {
                <ul class="library">{ for drafts.into_iter().map(draft) }</ul>
            }
            <h3>{ "Start from a built-in level" }</h3>
            <ul class="library two">{ for builtins.map(|saved| html! { <li class="row">{ opener(saved) }</li> }) }</ul>
        </Dialog>
    }
}
