use catalogue::t;
use kit::hooks::use_fetch;
use kit::routes;
use protocol::{Lobby, LobbyStatus, Me};
use yew::prelude::*;

use crate::game_list;

/// The rooms in which the user has a seat. Nothing, if there are none.
#[component]
pub fn MyRooms() -> Html {
    let me = use_fetch::<Me>("/api/me".into());
    let Some(Me { rooms, .. }) = me.value().filter(|me| !me.rooms.is_empty()) else { return Html::default() };
    html! {
        <section class="stack tight" aria-label={t!("home.your_rooms")}>
            <h2 class="eyebrow">{ t!("home.your_rooms") }</h2>
            <ul class="my-rooms">{ for rooms.iter().filter_map(room) }</ul>
        </section>
    }
}

fn room(lobby: &Lobby) -> Option<Html> {
    let card = game_list::card(&lobby.game)?;
    let names = lobby.players.iter().enumerate().map(|(index, player)| {
        html! { <key={player.user_id.as_str()}>{ (index > 0).then_some(", ") }<bdi>{ &player.display_name }</bdi></> }
    });
    Some(html! {
        <li key={lobby.code.as_str()}>
            <a class={classes!("card", card.class())} href={routes::lobby(&lobby.code)}>
                <span class="row spread">
                    <b>{ card.title }</b>
                    if lobby.status == LobbyStatus::Active {
                        <span class="badge good">{ t!("home.playing_now") }</span>
                    } else {
                        <code class="muted">{ &lobby.code }</code>
                    }
                </span>
                <span class="small muted">{ for names }</span>
            </a>
        </li>
    })
}
