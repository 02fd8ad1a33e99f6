//! A level with its text, as it comes from a file, a link or the built-in set.

use std::rc::Rc;

use match3::{BuiltinLevel, Level, LevelError, MAX_LEVEL_BYTES, builtin_levels, decode};
use ui::files;
use web_sys::File;
use yew::prelude::*;

pub const ACCEPTED_FILES: &str = ".txt,text/plain";

#[derive(Clone, PartialEq)]
pub struct LevelFile {
    /// The file's name without its extension. A level from a link has none.
    pub stem: Option<String>,
    pub text: String,
    pub level: Rc<Level>,
}

/// A file that holds no valid level.
#[derive(Clone, PartialEq)]
pub struct Refusal {
    /// Names the file, each faulty line and its cause.
    pub report: String,
    pub stem: String,
    /// Unless the file is not text at all.
    pub text: Option<String>,
}

impl LevelFile {
    pub fn parse(stem: Option<&str>, text: &str) -> Result<Self, LevelError> {
        Ok(Self { stem: stem.map(str::to_owned), text: text.to_owned(), level: Level::parse(text)?.into() })
    }

    pub fn builtins() -> Vec<Self> {
        let parse = |&BuiltinLevel { id, text }| Self::parse(Some(id), text).ok();
        builtin_levels().iter().filter_map(parse).collect()
    }

    pub async fn read(file: &File) -> Result<Self, Refusal> {
        let name = file.name();
        let stem =
            name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(&name);
        let refuse = |report, text| Refusal { report, stem: stem.to_owned(), text };
        let Some(bytes) = files::read(file, MAX_LEVEL_BYTES + 1).await else {
            return Err(refuse(
                format!("{name}: it cannot be read; if it is a folder, choose the files in it"),
                None,
            ));
        };
        let (text, _) = decode(&bytes).map_err(|error| refuse(error.report(&name), None))?;
        Self::parse(Some(stem), &text).map_err(|error| refuse(error.report(&name), Some(text)))
    }

    pub fn title(&self) -> &str {
        match self.level.name() {
            "" => self.stem.as_deref().unwrap_or("Untitled level"),
            name => name,
        }
    }
}

impl Refusal {
    pub fn view(&self) -> Html {
        html! { <pre class="report">{ &self.report }</pre> }
    }
}
