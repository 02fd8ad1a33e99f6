//! Bringing a puzzle. It is read and checked here as it is typed, and sent only when it is to be played.

mod chooser;
mod for_a_round;
mod preview;
mod problem;

use std::rc::Rc;

use catalogue::t;
use kit::failure::{Failure, Result};
use kit::files;
use kit::hooks::use_action;
use kit::page::use_title;
use kit::storage::Slot;
use protocol::ErrorCode;
use sudoku::{Grid, MAX_TEXT_BYTES, read_puzzles};
use web_sys::{File, HtmlTextAreaElement};
use yew::prelude::*;

pub use self::for_a_round::bring;
use self::preview::Preview;

#[kit::component]
pub fn ImportPage() -> Html {
    use_title(t!("import.title"));
    let text = use_state(|| AttrValue::from(draft().load::<String>().unwrap_or_default()));
    let set_text = use_callback(text.setter(), |new: String, text| {
        draft().save(&new);
        text.set(new.into());
    });

    let opening = use_action();
    let ontype = {
        let (set_text, opening) = (set_text.clone(), opening.clone());
        Callback::from(move |typed| {
            opening.reset();
            set_text.emit(typed);
        })
    };
    let onopen = opening.on(move |files| open_first(files, set_text.clone()));
    let (ondragover, ondrop) = files::drop_target(onopen.clone());

    let read = use_memo((*text).clone(), |text| read_puzzles(text.as_bytes()).map(Rc::<[Grid]>::from));
    let (puzzles, error) = match &*read {
        Ok(puzzles) => (puzzles.clone(), None),
        Err(_) if text.trim().is_empty() => (Rc::default(), None),
        Err(error) => (Rc::default(), Some(*error)),
    };
    html! {
        <div class="stack loose sudoku-import" {ondrop} {ondragover}>
            <div class="stack tight">
                <h1>{ t!("import.title") }</h1>
                <p class="muted">{ t!("import.introduction") }</p>
            </div>
            <div class="columns">
                <div class="stack">
                    { text_field(&text, &ontype) }
                    <div class="row">
                        { files::file_button(t!("import.open").into(), "", false, onopen) }
                        <p class="small muted">{ t!("import.formats") }</p>
                    </div>
                    { opening.notice() }
                </div>
                <section class="card stack" aria-label={t!("import.preview")}>
                    <Preview {puzzles} {error} />
                </section>
            </div>
        </div>
    }
}

/// The text so far, kept so that it outlasts a reload.
fn draft() -> Slot {
    Slot::tab("import-text", 1)
}

fn text_field(text: &AttrValue, ontype: &Callback<String>) -> Html {
    let oninput =
        ontype.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! {
        <div class="field">
            <label for="puzzle-text">{ t!("import.text") }</label>
            <textarea
                        dir="ltr"
                id="puzzle-text"
                rows="9"
                wrap="off"
                spellcheck="false"
                autocapitalize="none"
                placeholder={t!("import.example")}
                aria-describedby="puzzle-text-help"
                value={text}
                {oninput}
            />
            <p id="puzzle-text-help" class="small muted">{ t!("import.text_help") }</p>
        </div>
    }
}

async fn open_first(files: Vec<File>, set_text: Callback<String>) -> Result<()> {
    let Some(file) = files.first() else { return Ok(()) };
    set_text.emit(read_text(file).await?);
    Ok(())
}

async fn read_text(file: &File) -> Result<String> {
    // One byte over the limit is enough to tell that a file is too large.
    let text = match files::read(file, MAX_TEXT_BYTES + 1).await {
        Some(bytes) => problem::check_file(&bytes),
        None => Err(t!("problem.cannot_open").to_owned()),
    };
    text.map_err(|problem| in_file(file, problem))
}

fn in_file(file: &File, problem: String) -> Failure {
    Failure::new(ErrorCode::UnreadablePuzzle, t!("problem.in_file", file = file.name(), problem))
}
