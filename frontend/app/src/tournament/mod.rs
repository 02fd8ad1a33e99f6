//! Tournaments: making one, entering it, running it, showing it on a wall, and its results.

mod clock;
mod door;
mod entrant;
mod finding;
mod invitation;
mod list;
mod organiser;
mod projector;
mod results;
mod running;
mod standings;
mod wording;

use kit::routes::Route;
use yew::prelude::*;

use self::finding::{Finding, Purpose};
use self::list::Tournaments;

pub fn page(route: Route) -> Html {
    match route {
        Route::Tournament { code } => html! { <Finding {code} purpose={Purpose::TakingPart} /> },
        Route::Projector { code } => html! { <Finding {code} purpose={Purpose::Projecting} /> },
        _ => html! { <Tournaments /> },
    }
}
