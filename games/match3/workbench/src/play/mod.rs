//! Playing a level alone.

mod attempt;
mod level_page;
mod levels;
mod records;
mod table;

use ui::widgets::{NotFound, dead_end};
use yew::prelude::*;

pub use self::attempt::Attempt;
use self::level_page::LevelPage;
use self::levels::Levels;
use self::records::Records;
pub use self::table::Table;
use crate::level_file::LevelFile;
use crate::link;

/// The list of levels or, with `?auto=1`, the bot playing the next one.
pub fn home() -> Html {
    match Records::load().next_level() {
        Some(id) if level_page::starts_with_bot() => builtin(id),
        _ => html! { <Levels /> },
    }
}

pub fn builtin(id: &str) -> Html {
    let id = js_sys::decode_uri_component(id).map(String::from).unwrap_or_default();
    let levels = LevelFile::builtins();
    match levels.iter().position(|file| file.stem.as_ref() == Some(&id)) {
        Some(index) => html! { <LevelPage file={levels[index].clone()} {index} /> },
        None => html! { <NotFound /> },
    }
}

pub fn shared() -> Html {
    let parse = |text: String| {
        LevelFile::parse(None, &text)
            .map_err(|error| format!("The level in this link has a fault, on {error}"))
    };
    let text = link::current().unwrap_or(Err("This link has no level in it. Part of it may be missing."));
    match text.map_err(str::to_owned).and_then(parse) {
        Ok(file) => html! { <LevelPage {file} /> },
        Err(reason) => dead_end("This level cannot be opened", &reason),
    }
}

fn level_path(id: &str) -> String {
    format!("/match3/level/{}", js_sys::encode_uri_component(id))
}
