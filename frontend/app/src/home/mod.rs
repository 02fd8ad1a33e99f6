mod game_card;
mod ghost_news;
mod join;
mod room_code;
mod rooms;
mod today;
mod unfinished;

use catalogue::{t, t_html};
use kit::chunk::Chunk;
use kit::hooks::use_tap_guard;
use kit::listing::Pages;
use kit::page::use_title;
use kit::session::{use_restore, use_user};
use kit::site;
use protocol::{User, UserKind};
use yew::prelude::*;

use self::game_card::GameCard;
use self::ghost_news::GhostNews;
use self::join::Join;
use self::today::Today;
use self::unfinished::OwnGames;
use crate::game_list;
use crate::lazy::Extra;
use crate::tournament::way_back;

// A first visit has no use for these.
const OWN_GAMES: Chunk<Pages> = kit::chunk!(own_home, Pages, || html! { <>{ way_back() }<OwnGames /></> });
const GHOST_NEWS: Chunk<Pages> = kit::chunk!(own_home, Pages, || html! { <GhostNews /> });

#[kit::component]
pub fn Home() -> Html {
    use_title("");
    let user = use_returning_user();
    site::use_changes();
    let notice = site::notice();
    use_tap_guard(!notice.is_empty());
    html! {
        <div class="stack loose">
            if !notice.is_empty() {
                <p class="notice as-typed" dir="auto" role="status">{ notice }</p>
            }
            <div class="hero">
                <div class="stack tight">
                    <h1>{ t_html!("home.motto", rivals = html! { <em>{ t!("home.rivals") }</em> }) }</h1>
                    <p class="muted">{ t!("home.pitch") }</p>
                </div>
                <Today />
            </div>
            if let Some(user) = &user {
                <Extra key={user.id.as_str()} chunk={OWN_GAMES} />
            }
            <div class="arcade">
                for (index, game) in game_list::games().enumerate() {
                    <GameCard key={index} {game} />
                }
            </div>
            <Join />
            <p class="centred-text"><a href="/tournaments">{ t!("home.tournaments") }</a></p>
            if let Some(user) = &user {
                <Extra key={user.id.as_str()} chunk={GHOST_NEWS} />
            }
        </div>
    }
}

/// The user, unless they became a guest on this very page, and so have no games yet.
#[hook]
fn use_returning_user() -> Option<User> {
    let (has_asked, user) = (use_restore(), use_user());
    let was_nobody = use_mut_ref(|| false);
    *was_nobody.borrow_mut() |= has_asked && user.is_none();
    user.filter(|user| user.kind != UserKind::Guest || !*was_nobody.borrow())
}
