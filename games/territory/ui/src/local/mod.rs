//! Territory on one screen, for two people or against a bot.

mod bot;
mod game;
mod play;
mod setup;
mod state;
mod verdict;

use kit::routes;
use kit::storage::use_other_tabs;
use kit::widgets::NotFound;
use yew::prelude::*;
use yew_router::Routable;

use self::play::Play;
use self::setup::Setup;
use self::state::{Action, LocalState};

#[derive(Clone, Debug, PartialEq, Routable)]
enum Route {
    #[at("/territory")]
    Local,
    #[not_found]
    #[at("/404")]
    NotFound,
}

pub fn current_page() -> Html {
    let render = |route: Route| match route {
        Route::Local => html! { <LocalPage /> },
        Route::NotFound => html! { <NotFound /> },
    };
    routes::show(render)
}

/// The stored game if there is one, and otherwise the choice of a new one.
#[kit::component]
fn LocalPage() -> Html {
    let state = use_reducer_eq(LocalState::load);
    let onaction = use_callback(state.dispatcher(), |action: Action, state| state.dispatch(action));
    let dispatcher = state.dispatcher();
    use_other_tabs(state::slot(), move || dispatcher.dispatch(Action::Reload));
    match state.game.clone() {
        Some(game) if !state.is_choosing => html! { <Play {game} {onaction} /> },
        previous => html! { <Setup {previous} {onaction} /> },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::card::LOCAL_PATH;

    #[test]
    fn the_page_is_where_the_links_lead_and_has_nothing_below_it() {
        assert_eq!(Route::recognize(LOCAL_PATH), Some(Route::Local));
        assert_eq!(Route::recognize("/territory/more"), Some(Route::NotFound));
    }
}
