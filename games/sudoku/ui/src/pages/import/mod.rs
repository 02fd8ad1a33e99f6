//! Bringing a puzzle. It is read and checked here as it is typed, and sent only when it is to be played.

mod preview;

use std::fmt::Display;
use std::rc::Rc;

use protocol::{ApiError, ErrorCode};
use sudoku::{MAX_TEXT_BYTES, ReadError, decode_text, read_puzzles};
use ui::hooks::use_action;
use ui::page::use_title;
use ui::storage::Slot;
use ui::{api, files};
use web_sys::{File, HtmlTextAreaElement};
use yew::prelude::*;

use self::preview::Preview;

const EXAMPLE: &str = "..3 .2. 6..\n9.. 3.5 ..1\n..1 8.6 4..\nand so on,\nor all 81 cells on one line";

#[component]
pub fn Import() -> Html {
    use_title("Bring a puzzle");
    let draft = || Slot::tab("import-text", 1);
    let text = use_state(|| AttrValue::from(draft().load::<String>().unwrap_or_default()));
    let set_text = use_callback(text.setter(), move |new: String, text| {
        draft().save(&new);
        text.set(new.into());
    });
    let puzzles = use_memo((*text).clone(), |text| read_puzzles(text.as_bytes()).map(Rc::<[_]>::from));

    let opening = use_action();
    let oninput = {
        let (set_text, opening) = (set_text.clone(), opening.clone());
        move |event: InputEvent| {
            opening.reset();
            set_text.emit(event.target_unchecked_into::<HtmlTextAreaElement>().value());
        }
    };
    let open = opening.on(move |files: Vec<File>| {
        let set_text = set_text.clone();
        async move {
            if let Some(file) = files.first() {
                set_text.emit(text_of(file).await?);
            }
            Ok(())
        }
    });
    let (ondragover, ondrop) = files::drop_target(open.clone());

    let problem = puzzles.as_ref().as_ref().err().filter(|_| !text.trim().is_empty());
    html! {
        <div class="stack loose import" {ondrop} {ondragover}>
            <div class="stack tight">
                <h1>{ "Bring a puzzle" }</h1>
                <p class="muted">{ "From a newspaper, a spreadsheet or another app. Practise it with hints, or race your friends on it." }</p>
            </div>
            <div class="columns">
                <div class="stack">
                    <div class="field">
                        <label for="puzzle-text">{ "Paste or type it" }</label>
                        <textarea
                            id="puzzle-text"
                            rows="9"
                            wrap="off"
                            spellcheck="false"
                            autocapitalize="none"
                            placeholder={EXAMPLE}
                            aria-describedby="puzzle-text-hint"
                            value={(*text).clone()}
                            {oninput}
                        />
                        <p id="puzzle-text-hint" class="small muted">{ "Write 0 or . for a blank. Borders and titles are fine." }</p>
                    </div>
                    <div class="row">
                        { files::file_button(html! { "Open a file" }, "", false, open) }
                        <p class="small muted">{ "Plain text, CSV, .sdk, .sdm or .ss" }</p>
                    </div>
                    { opening.notice() }
                </div>
                <section class="card stack" aria-label="Preview">
                    <Preview puzzles={puzzles.as_ref().clone().unwrap_or_default()} problem={problem.copied()} />
                </section>
            </div>
        </div>
    }
}

async fn text_of(file: &File) -> api::Result<String> {
    let refuse =
        |cause: &dyn Display| ApiError::new(ErrorCode::UnreadablePuzzle, format!("{}: {cause}", file.name()));
    let bytes = files::read(file, MAX_TEXT_BYTES + 1)
        .await
        .ok_or_else(|| refuse(&"This file could not be opened."))?;
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(refuse(&ReadError::TooLarge));
    }
    let text = decode_text(&bytes).map_err(|error| refuse(&error))?;
    if text.trim().is_empty() { Err(refuse(&"This file is empty.")) } else { Ok(text) }
}
