//! Links that carry a level.

mod fragment;

use catalogue::t;
use kit::routes;
use yew_router::Routable;

use crate::route::Route;
pub use fragment::{LinkError, decode, encode};

impl LinkError {
    pub fn explanation(self) -> &'static str {
        match self {
            Self::NoLevel => t!("link.no_level"),
            Self::Damaged => t!("link.damaged"),
            Self::NewerVersion => t!("link.newer_version"),
        }
    }
}

pub fn to_play(text: &str) -> String {
    format!("{}#{}", Route::Shared.to_path(), encode(text))
}

/// `stem` is what the level's file is called, without `.txt`.
pub fn to_edit(stem: Option<&str>, text: &str) -> String {
    let query = stem.map(|stem| format!("?file={}", routes::encoded(stem))).unwrap_or_default();
    format!("{}{query}#{}", Route::Editor.to_path(), encode(text))
}

/// Opens the draft with this id, or starts it from `text` if the device has none.
pub fn to_draft(id: u64, stem: &str, text: &str) -> String {
    format!("{}?file={}&draft={id}#{}", Route::Editor.to_path(), routes::encoded(stem), encode(text))
}
