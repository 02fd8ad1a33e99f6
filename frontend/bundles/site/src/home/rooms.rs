use protocol::{Lobby, LobbyStatus, Me};
use ui::hooks::use_fetch;
use ui::routes;
use yew::prelude::*;

/// The rooms in which the user has a seat. Nothing, if there are none.
#[component]
pub fn MyRooms() -> Html {
    let me = use_fetch::<Me>("/api/me".into());
    let Some(Me { rooms, .. }) = me.value().filter(|me| !me.rooms.is_empty()) else { return Html::default() };
    html! {
        <section class="stack tight" aria-label="Your rooms">
            <h2 class="eyebrow">{ "Your rooms" }</h2>
            <ul class="my-rooms">{ for rooms.iter().map(room) }</ul>
        </section>
    }
}

fn room(lobby: &Lobby) -> Html {
    let game = lobby.settings.game();
    let names = lobby.players.iter().enumerate().map(|(index, player)| {
        html! { <>{ (index > 0).then_some(", ") }<bdi>{ &player.display_name }</bdi></> }
    });
    html! {
        <li>
            <a class={format!("card game-{}", game.id())} href={routes::lobby(&lobby.code)}>
                <span class="row spread">
                    <b>{ game.title() }</b>
                    if lobby.status == LobbyStatus::Active {
                        <span class="badge good">{ "playing now" }</span>
                    } else {
                        <code class="muted">{ &lobby.code }</code>
                    }
                </span>
                <span class="small muted">{ for names }</span>
            </a>
        </li>
    }
}
