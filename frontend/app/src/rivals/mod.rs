//! Playing those who are elsewhere: rivals, challenges, and the bots' ladder.

mod awaiting;
mod bots;
mod challenge_form;
mod challenge_row;
mod inbox;
mod news;
mod page;
mod relation;

use kit::chunk::Chunk;
use kit::listing::Pages;
use kit::routes;
use kit::widgets::NotFound;
use yew::prelude::*;

use self::bots::BotsPage;
pub use self::inbox::{Inbox, InboxProps};
use self::page::RivalsPage;
pub use self::relation::Rivalry;

pub const PAGES: Chunk<Pages> = kit::chunk!(rivals, Pages, page);

fn page() -> Html {
    match routes::path().trim_end_matches('/') {
        "/rivals" => html! { <RivalsPage /> },
        "/bots" => html! { <BotsPage /> },
        _ => html! { <NotFound /> },
    }
}
