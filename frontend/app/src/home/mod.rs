mod game_card;
mod join;
mod room_code;
mod rooms;

use catalogue::{t, t_html};
use kit::hooks::use_tap_guard;
use kit::page::use_title;
use kit::session::{use_restore, use_user};
use kit::site;
use yew::prelude::*;

use self::game_card::GameCard;
use self::join::Join;
use self::rooms::MyRooms;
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
                <Join />
            </div>
            if let Some(user) = user {
                <MyRooms key={user.id.as_str()} />
            }
            <div class="arcade">
                for card in game_list::cards() {
                    <GameCard key={card.id.as_str()} card={card.clone()} />
                }
            </div>
        </div>
    }
}
