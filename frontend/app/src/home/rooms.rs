use catalogue::t;
use kit::format;
use kit::hooks::use_fetch;
use kit::routes;
use protocol::{Lobby, LobbyStatus, Me};
use yew::prelude::*;

use crate::game_list;

#[derive(PartialEq, Properties)]
pub struct RoomsProps {
    /// The codes of those that are listed elsewhere, once that is known.
    pub except: Option<Vec<String>>,
}

/// The rooms in which the user has a seat. Nothing, if there are none.
#[kit::component]
pub fn MyRooms(RoomsProps { except }: &RoomsProps) -> Html {
    let me = use_fetch::<Me>("/api/me".into());
    let is_listed = |lobby: &&Lobby| except.as_ref().is_some_and(|codes| !codes.contains(&lobby.code));
    let rooms: Vec<&Lobby> = me.value().into_iter().flat_map(|me| &me.rooms).filter(is_listed).collect();
    if rooms.is_empty() {
        return Html::default();
    }
    html! {
        <section class="stack tight" aria-label={t!("home.your_rooms")}>
            <h2 class="eyebrow">{ t!("home.your_rooms") }</h2>
            <ul class="my-rooms">{ for rooms.into_iter().filter_map(room) }</ul>
        </section>
    }
}

fn room(lobby: &Lobby) -> Option<Html> {
    let card = game_list::card(&lobby.game)?;
    let names = format::names(lobby.players.iter().map(|player| &player.display_name));
    Some(html! {
        <li key={lobby.code.as_str()}>
            <a class={classes!("card", card.class())} href={routes::lobby(&lobby.code)}>
                <span class="row spread">
                    <b>{ card.title }</b>
                    if lobby.status == LobbyStatus::Active {
                        <span class="badge good">{ t!("home.playing_now") }</span>
                    } else if lobby.matches_played > 0 {
                        <span class="badge">{ t!("home.match_over") }</span>
                    } else {
                        <code class="muted">{ &lobby.code }</code>
                    }
                </span>
                <span class="small muted">{ names }</span>
            </a>
        </li>
    })
}
