//! The level editor.

mod brush;
mod canvas;
mod difficulty;
mod document;
mod goals;
mod kept_document;
mod library;
mod preview;
mod proposal;
mod search;
mod search_buttons;
mod settings;
mod source;
mod targets;
mod tiles;
mod toolbar;
mod workspace;

use catalogue::t;
use kit::files::drop_target;
use kit::hooks::use_flag;
use kit::page::use_title;
use kit::routes;
use kit::storage::use_other_tabs;
use web_sys::File;
use yew::prelude::*;

use self::document::Edit;
use self::kept_document::KeptDocument;
use self::library::Library;
use self::toolbar::{toolbar, use_shortcuts};
use self::workspace::Workspace;
use crate::controls::sets;
use crate::drafts::{Saved, Shelf};
use crate::header::header;
use crate::level_file::{Reading, Refusal, use_file_reader};
use crate::link::{self, LinkError};
use crate::packs::PackDrafts;
use crate::route::{Route, builder_path};

#[kit::component]
pub fn Editor() -> Html {
    let linked = use_memo((), |()| take_linked_level());
    let kept = use_reducer(|| KeptDocument::open(Result::clone(&linked).unwrap_or_else(|_| Saved::last())));
    let refusal = use_state(|| match *linked {
        Ok(_) | Err(LinkError::NoLevel) => None,
        Err(error) => Some(Refusal::because(error.explanation())),
    });
    let (shows_library, show_library) = use_flag();
    let edit = kept.dispatcher().to_callback();
    let document = kept.document.clone();
    use_title(&t!("editor.tab_title", level = document.saved.title()));
    use_shortcuts(&kept);
    use_other_tabs(Shelf::slot(), catch_up(&kept));

    let onopen = {
        let (refusal, show_library) = (refusal.setter(), show_library.clone());
        edit.reform(move |saved| {
            refusal.set(None);
            show_library.emit(false);
            Edit::Open(saved)
        })
    };
    let read_files = use_file_reader({
        let (onopen, refusal) = (onopen.clone(), refusal.setter());
        Callback::from(move |mut readings: Vec<Reading>| match readings.pop() {
            Some(Ok(file)) => onopen.emit(Saved::new(file.stem, file.text)),
            Some(Err(refused)) => refusal.set(Some(refused)),
            None => {}
        })
    });
    let open_first_file = {
        let show_library = show_library.clone();
        read_files.reform(move |mut files: Vec<File>| {
            show_library.emit(false);
            files.truncate(1);
            files
        })
    };
    let (ondragover, ondrop) = drop_target(open_first_file.clone());
    let open_id = document.saved.id;
    html! {
        <div class="bench stack game-match3" {ondragover} {ondrop}>
            { header(t!("editor.title"), &Route::Editor) }
            { toolbar(&kept, show_library.reform(|_| true)) }
            { way_back_to_pack(open_id).unwrap_or_default() }
            if let Some(refused) = &*refusal {
                { refusal_notice(refused, &onopen, sets(&refusal, None)) }
            }
            if !kept.is_stored {
                <p class="notice" role="alert">{ t!("editor.not_kept") }</p>
            }
            { ending_steps(&edit, html! { <Workspace key={open_id} {document} edit={&edit} /> }) }
            if shows_library {
                <Library {open_id} {onopen} onfiles={open_first_file} onclose={show_library.reform(|()| false)} />
            }
        </div>
    }
}

/// The level in the address. It is taken out of there, so that a reload does not open it over the edits.
fn take_linked_level() -> Result<Saved, LinkError> {
    let linked = link::decode(&routes::fragment()).map(linked_draft);
    routes::rewrite(&routes::path());
    linked
}

/// A new draft of `text`, unless the address names a draft that is on the shelf already.
fn linked_draft(text: String) -> Saved {
    let fresh = Saved::new(routes::query("file"), text);
    match routes::query("draft").and_then(|id| id.parse().ok()) {
        Some(id) => Shelf::load().find(id).cloned().unwrap_or(Saved { id, ..fresh }),
        None => fresh,
    }
}

/// A handler that brings in what another tab has done to the open draft.
fn catch_up(kept: &UseReducerHandle<KeptDocument>) -> impl Fn() + use<> {
    let kept = kept.clone();
    move || {
        if let Some(text) = kept.changed_elsewhere() {
            kept.dispatch(Edit::Adopt(text));
        }
    }
}

/// Wraps `content`, in which a click, a finished field or Tab ends the step that one undo takes back.
fn ending_steps(edit: &Callback<Edit>, content: Html) -> Html {
    let onclick = edit.reform(|_| Edit::EndStep);
    let onchange = edit.reform(|_| Edit::EndStep);
    let edit = edit.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Tab" {
            edit.emit(Edit::EndStep);
        }
    };
    html! { <div {onclick} {onchange} {onkeydown}>{ content }</div> }
}

fn way_back_to_pack(draft_id: u64) -> Option<Html> {
    let packs = PackDrafts::load();
    let (id, pack) = packs.holding(draft_id)?;
    Some(html! {
        <div class="notice row">
            <p class="grow">{ t!("editor.in_pack", pack = pack.shown_title()) }</p>
            <a class="button small" href={builder_path(id)}>{ t!("editor.to_pack") }</a>
        </div>
    })
}

fn refusal_notice(refusal: &Refusal, onopen: &Callback<Saved>, dismiss: Callback<MouseEvent>) -> Html {
    let mend = refusal.text.clone().map(|text| {
        let stem = refusal.stem.clone();
        onopen.reform(move |_| Saved::new(stem.clone(), text.clone()))
    });
    html! {
        <div class="notice bad stack tight" role="alert">
            <b>{ t!("editor.refused") }</b>
            <pre class="level-report">{ &refusal.report }</pre>
            <div class="row">
                if let Some(onclick) = mend {
                    <button class="button small" {onclick}>{ t!("editor.mend") }</button>
                }
                <button class="button small" onclick={dismiss}>{ t!("editor.dismiss") }</button>
            </div>
        </div>
    }
}
