//! Sudoku outside a room: practice with hints, the daily puzzle and brought puzzles.

mod daily;
mod hints;
mod import;
mod practice;
mod solo;
mod start;
mod unfinished;

use kit::widgets::NotFound;
use protocol::MatchId;
use yew::prelude::*;
use yew_router::{Routable, Switch};

use self::daily::DailyPage;
use self::import::ImportPage;
use self::practice::PracticePage;
use self::solo::SoloPage;

#[derive(Clone, Debug, PartialEq, Routable)]
enum Route {
    #[at("/sudoku")]
    Practice,
    #[at("/sudoku/:match_id")]
    Solo { match_id: MatchId },
    #[at("/daily")]
    Daily,
    #[at("/import")]
    Import,
    #[not_found]
    #[at("/404")]
    NotFound,
}

pub fn current_page() -> Html {
    html! { <Switch<Route> render={page} /> }
}

/// It is drawn apart from the other pages, so that only its own chunk holds the reader.
pub fn import_page() -> Html {
    let render = |route: Route| match route {
        Route::Import => html! { <ImportPage /> },
        _ => html! { <NotFound /> },
    };
    html! { <Switch<Route> {render} /> }
}

fn page(route: Route) -> Html {
    match route {
        Route::Practice => html! { <PracticePage /> },
        Route::Solo { match_id } => html! { <SoloPage key={match_id.clone()} match_id={match_id.clone()} /> },
        Route::Daily => html! { <DailyPage /> },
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
            (paths::DAILY, Route::Daily),
            (paths::IMPORT, Route::Import),
            (&paths::solo_match("abc"), Route::Solo { match_id: "abc".into() }),
            ("/sudoku/", Route::Practice),
            ("/sudoku/abc/more", Route::NotFound),
            ("/daily/yesterday", Route::NotFound),
        ] {
            assert_eq!(Route::recognize(path), Some(route), "{path}");
        }
    }
}
