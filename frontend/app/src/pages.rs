//! Which page each address shows, and which chunk holds it.

use kit::chunk::Chunk;
use kit::listing::Pages;
use kit::routes::{self, Route};
use kit::task::PageScope;
use kit::widgets::NotFound;
use yew::prelude::*;
use yew_router::Routable;

use crate::account::{Login, OwnPage, Recover, Register, Reset};
use crate::console::Console;
use crate::daily::DailyPage;
use crate::docs::Docs;
use crate::home::Home;
use crate::lazy::Lazy;
use crate::leaderboard::Leaderboard;
use crate::navigation::use_visit;
use crate::profile::ProfilePage;
use crate::quick::QuickMatch;
use crate::replay::ReplayPage;
use crate::review::{LocalReviewPage, ReviewPage};
use crate::room::RoomPage;
use crate::sections::section_at;
use crate::solo::{self, GhostRacePage};

const HOME: Chunk<Pages> = kit::chunk!(home, Pages, || html! { <Home /> });
const SITE: Chunk<Pages> = kit::chunk!(site, Pages, || routes::show(site_page));
const CONSOLE: Chunk<Pages> = kit::chunk!(console, Pages, || html! { <Console /> });
const DOCS: Chunk<Pages> = kit::chunk!(docs, Pages, || html! { <Docs /> });
const REPLAY: Chunk<Pages> = kit::chunk!(replay, Pages, || routes::show(replay_page));

const DAILY: Chunk<Pages> = kit::chunk!(daily, Pages, || html! { <DailyPage /> });
const GHOST_RACE: Chunk<Pages> = kit::chunk!(ghost_race, Pages, || routes::show(ghost_race_page));
const REVIEW: Chunk<Pages> = kit::chunk!(review, Pages, || routes::show(review_page));

/// Each visit mounts its page afresh, so a page reads its address once and nothing of the last one lingers.
#[kit::component]
pub fn CurrentPage() -> Html {
    let visit = use_visit();
    let route = Route::recognize(&routes::path());
    // The docs are one long page, and moving between its headings only scrolls it.
    let key = if route == Some(Route::Docs) { "docs".to_owned() } else { visit.to_string() };
    html! { <PageScope {key}>{ page(route) }</PageScope> }
}

fn page(route: Option<Route>) -> Html {
    match route {
        Some(Route::Home) => html! { <Lazy chunk={HOME} /> },
        Some(Route::Lobby { code }) => html! { <RoomPage {code} /> },
        Some(Route::Docs) => html! { <Lazy chunk={DOCS} /> },
        Some(Route::Replay { .. }) => html! { <Lazy chunk={REPLAY} /> },
        Some(Route::Review { .. } | Route::LocalReview) => html! { <Lazy chunk={REVIEW} /> },
        Some(Route::Solo { .. }) => html! { <Lazy chunk={solo::PAGE} /> },
        Some(Route::GhostRace { .. }) => html! { <Lazy chunk={GHOST_RACE} /> },
        Some(Route::Daily) => html! { <Lazy chunk={DAILY} /> },
        Some(Route::Console) => html! { <Lazy chunk={CONSOLE} /> },
        Some(_) => html! { <Lazy chunk={SITE} /> },
        None => match section_at(&routes::path()) {
            Some(section) => html! { <Lazy chunk={section.pages} /> },
            None => html! { <NotFound /> },
        },
    }
}

fn site_page(route: Route) -> Html {
    match route {
        Route::Account => html! { <OwnPage /> },
        Route::Leaderboard => html! { <Leaderboard /> },
        Route::Login => html! { <Login /> },
        Route::Profile { username } => html! { <ProfilePage {username} /> },
        Route::QuickMatch => html! { <QuickMatch /> },
        Route::Recover => html! { <Recover /> },
        Route::Register => html! { <Register /> },
        Route::Reset => html! { <Reset /> },
        _ => Html::default(),
    }
}

fn replay_page(route: Route) -> Html {
    html! { if let Route::Replay { match_id } = route { <ReplayPage {match_id} /> } }
}

fn review_page(route: Route) -> Html {
    match route {
        Route::Review { match_id } => html! { <ReviewPage {match_id} /> },
        _ => html! { <LocalReviewPage /> },
    }
}

fn ghost_race_page(route: Route) -> Html {
    html! { if let Route::GhostRace { match_id } = route { <GhostRacePage {match_id} /> } }
}
