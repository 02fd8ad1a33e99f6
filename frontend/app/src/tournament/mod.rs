//! Tournaments: making one, entering it, running it, showing it on a wall, and its results.

mod clock;
mod door;
mod entrant;
mod finding;
mod invitation;
mod list;
mod organiser;
mod pairing;
mod projector;
mod results;
mod running;
mod standings;
mod way_back;
mod wording;

use kit::chunk::Chunk;
use kit::listing::Pages;
use kit::routes;
use kit::widgets::NotFound;
use yew::prelude::*;
use yew_router::Routable;

use self::finding::{Finding, Purpose};
use self::list::Tournaments;
pub use self::way_back::way_back;

pub const PAGES: Chunk<Pages> = kit::chunk!(tournament, Pages, || routes::show(page));

#[derive(Clone, PartialEq, Routable)]
enum Route {
    #[at("/tournaments")]
    Tournaments,
    #[at("/t/:code")]
    Tournament { code: String },
    #[at("/t/:code/screen")]
    Projector { code: String },
    #[not_found]
    #[at("/404")]
    NotFound,
}

fn page(route: Route) -> Html {
    match route {
        Route::Tournament { code } => html! { <Finding {code} purpose={Purpose::TakingPart} /> },
        Route::Projector { code } => html! { <Finding {code} purpose={Purpose::Projecting} /> },
        Route::Tournaments => html! { <Tournaments /> },
        Route::NotFound => html! { <NotFound /> },
    }
}
