//! Match-3 on one device: levels to play, the level editor and the difficulty curve.
//!
//! Only opening a race calls the server. Simulation runs in Web Workers, from `games/match3/web-worker`.
//!
//! Yew may put off a render or an effect until after the next key, click or reload. So what must outlast a reload
//! is stored as it changes, never in an effect, and handlers read state from its handle.

mod controls;
mod curve;
mod drafts;
mod editor;
mod header;
mod level_file;
mod link;
mod play;
mod problems;
mod route;
mod sharing;
mod simulator;
mod verdict;

use kit::widgets::NotFound;
use yew::prelude::*;

use crate::curve::Curve;
use crate::editor::Editor;
pub use crate::level_file::bring;
use crate::play::{BuiltinLevelPage, Home, SharedLevelPage};
use crate::route::Route;

/// The list of levels and the page of each. They need none of the editor's code.
pub fn play_pages() -> Html {
    match Route::current() {
        Some(Route::Levels) => html! { <Home /> },
        Some(Route::Level { id }) => html! { <BuiltinLevelPage {id} /> },
        Some(Route::Shared) => html! { <SharedLevelPage /> },
        _ => html! { <NotFound /> },
    }
}

/// The editor and the difficulty curve.
pub fn design_pages() -> Html {
    match Route::current() {
        Some(Route::Editor) => html! { <Editor /> },
        Some(Route::Curve) => html! { <Curve /> },
        _ => html! { <NotFound /> },
    }
}
