//! Sudoku outside a room: practice with hints, drills and brought puzzles.

mod drill;
mod import;
mod local;
mod pause;
mod practice;
mod solo;
mod start;
mod unfinished;

use kit::routes;
use kit::widgets::NotFound;
use protocol::MatchId;
use yew::prelude::*;
use yew_router::Routable;

use self::drill::DrillPage;
use self::import::ImportPage;
pub use self::import::bring;
use self::local::LocalPage;
use self::practice::PracticePage;
use self::solo::SoloPage;

#[derive(Clone, Debug, PartialEq, Routable)]
enum Route {
    #[at("/sudoku")]
    Practice,
    #[at("/sudoku/:match_id")]
    Solo { match_id: MatchId },
    #[at("/sudoku/here/:id")]
    Local { id: String },
    #[at("/sudoku/drill/:technique")]
    Drill { technique: String },
    #[at("/import")]
    Import,
    #[not_found]
    #[at("/404")]
    NotFound,
}

pub fn current_page() -> Html {
    routes::show(page)
}

/// It is drawn apart from the other pages, so that only its own chunk holds the reader.
pub fn import_page() -> Html {
    let render = |route: Route| match route {
        Route::Import => html! { <ImportPage /> },
        _ => html! { <NotFound /> },
    };
    routes::show(render)
}

fn page(route: Route) -> Html {
    match route {
        Route::Practice => html! { <PracticePage /> },
        Route::Solo { match_id } => html! { <SoloPage key={match_id.clone()} match_id={match_id.clone()} /> },
        Route::Local { id } => html! { <LocalPage {id} /> },
        Route::Drill { technique } => html! { <DrillPage {technique} /> },
        Route::Import | Route::NotFound => html! { <NotFound /> },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paths;

    #[test]
    fn each_path_leads_to_its_page() {
        for (path, route) in [
            (paths::PRACTICE, Route::Practice),
            (&paths::local_game("a1"), Route::Local { id: "a1".into() }),
            (&paths::drill("x-wing"), Route::Drill { technique: "x-wing".into() }),
            (paths::IMPORT, Route::Import),
            (&paths::solo_match("abc"), Route::Solo { match_id: "abc".into() }),
            ("/sudoku/", Route::Practice),
            ("/sudoku/abc/more", Route::NotFound),
        ] {
            assert_eq!(Route::recognize(path), Some(route), "{path}");
        }
    }
}
