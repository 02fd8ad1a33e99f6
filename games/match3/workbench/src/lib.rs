//! Match-3 outside a room: levels to play, the level editor, the difficulty curve, and packs of levels.
//!
//! Only packs, and opening a race, call the server. Simulation runs in Web Workers, from `games/match3/web-worker`.
//!
//! Yew may put off a render or an effect until after the next key, click or reload. So what must outlast a reload
//! is stored as it changes, never in an effect, and handlers read state from its handle.

mod controls;
mod curve;
mod drafts;
mod editor;
mod fitted;
mod header;
mod level_file;
mod link;
mod packs;
mod play;
mod problems;
mod rate_chart;
mod route;
mod sharing;
mod simulator;
mod verdict;

use kit::listing::Game;
use kit::widgets::NotFound;
use yew::prelude::*;

use crate::curve::Curve;
use crate::editor::Editor;
pub use crate::level_file::bring;
use crate::packs::{Builder, OwnPacks, PackMatch, PackPage, Report};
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

/// A published pack as its players see it. `game` draws their matches.
pub fn pack_pages(game: &'static Game) -> Html {
    match Route::current() {
        Some(Route::Pack { id }) => html! { <PackPage {game} {id} /> },
        Some(Route::PackMatch { id, place, match_id }) => {
            html! { <PackMatch {game} {id} {place} {match_id} /> }
        }
        _ => html! { <NotFound /> },
    }
}

/// Making packs, and reading their reports.
pub fn pack_design_pages() -> Html {
    match Route::current() {
        Some(Route::OwnPacks) => html! { <OwnPacks /> },
        Some(Route::Builder { id }) => html! { <Builder {id} /> },
        Some(Route::Report { id }) => html! { <Report {id} /> },
        _ => html! { <NotFound /> },
    }
}
