mod game_card;
mod ghost_news;
mod join;
mod room_code;
mod rooms;
mod today;
mod unfinished;

use catalogue::{t, t_html};
use kit::hooks::use_tap_guard;
use kit::page::use_title;
use kit::session::{use_restore, use_user};
use kit::site;
use yew::prelude::*;

use self::game_card::GameCard;
use self::ghost_news::GhostNews;
use self::join::Join;
use self::rooms::MyRooms;
use self::today::Today;
use self::unfinished::Unfinished;
use crate::game_list;

#[component]
pub fn Home() -> Html {
    use_title("");
    use_restore();
    let user = use_user();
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
                <key={user.id.as_str()}><MyRooms /><Unfinished /></>
            }
            <div class="arcade">
                for (index, game) in game_list::games().enumerate() {
                    <GameCard key={index} {game} />
                }
            </div>
            <Join />
            if let Some(user) = &user {
                <GhostNews key={user.id.as_str()} />
            }
        </div>
    }
}
