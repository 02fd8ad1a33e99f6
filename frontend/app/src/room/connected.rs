//! A connected visitor's view: the lobby, or the match that is on. One connection lasts through every change of game.

use catalogue::t;
use kit::live::{Channel, Link, LiveMatch, use_live, use_room_action};
use kit::page::{announce, use_title};
use kit::storage::Slot;
use kit::widgets::loading;
use protocol::{Lobby, LobbyStatus, MatchId, User};
use yew::prelude::*;

use super::door::turned_away;
use super::lobby::LobbyView;
use super::match_view::MatchView;
use super::starting::use_start_warning;
use super::talk::use_talk;
use crate::game_list;
use crate::lazy::MissingGame;

#[derive(PartialEq, Properties)]
pub struct RoomProps {
    pub code: AttrValue,
    pub user: User,
}

#[kit::component]
pub fn ConnectedRoom(RoomProps { code, user }: &RoomProps) -> Html {
    let room = use_live(Channel::Lobby(code.to_string()));
    let action = use_room_action(&room.link);
    let (shown, onleave) = use_shown_match(room.lobby.as_deref(), room.current.as_ref());
    use_start_warning(room.lobby.as_deref(), shown.as_ref());
    let talk = use_talk(room.lobby.as_ref(), &user.id, room.phrases);
    let game = room.lobby.as_ref().and_then(|lobby| game_list::find(&lobby.game));
    use_title(game.map_or("", |game| (game.card)().title));

    let (lobby, game) = match (&room.link, room.lobby, game) {
        (Link::Refused(failure), ..) => return turned_away(failure),
        (Link::Reconnecting, None, _) => return loading(t!("room.not_answering")),
        (_, None, _) => return loading(t!("room.entering")),
        (_, Some(_), None) => return html! { <MissingGame /> },
        (_, Some(lobby), Some(game)) => (lobby, game),
    };
    let user = user.clone();
    let view = match shown {
        Some(live) => {
            let key = live.state.match_id.clone();
            html! { <MatchView {key} {game} {live} {lobby} {user} {action} {onleave} /> }
        }
        None => html! { <LobbyView {game} {lobby} {user} link={room.link} {action} /> },
    };
    html! { <><>{ view }</>{ talk }</> }
}

/// The match to show in place of the lobby, and the callback that leaves its result. A result shows to those who
/// played or watched, until they leave it or the room changes its game.
#[hook]
fn use_shown_match(lobby: Option<&Lobby>, latest: Option<&LiveMatch>) -> (Option<LiveMatch>, Callback<()>) {
    let left_id = use_state(|| result_left().load::<MatchId>());
    let watched_id = use_mut_ref(|| None);

    let latest = latest.filter(|live| lobby.is_some_and(|lobby| is_latest_of(live, lobby)));
    let id = latest.map(|live| live.state.match_id.clone());
    let running = latest.filter(|live| !live.is_over());
    if running.is_some() {
        watched_id.replace(id.clone());
    }
    let has_begun = running.is_some_and(|live| !live.state.counting_down);
    use_effect_with(has_begun, |&has_begun| {
        if has_begun {
            announce(t!("room.match_is_on"));
        }
    });

    let is_active = lobby.is_some_and(|lobby| lobby.status == LobbyStatus::Active);
    let was_there = latest.is_some_and(|live| live.me().is_some()) || *watched_id.borrow() == id;
    let is_shown = is_active || (was_there && *left_id != id);
    let leave = Callback::from(move |()| {
        result_left().save(&id);
        left_id.set(id.clone());
    });
    (latest.filter(|_| is_shown).cloned(), leave)
}

fn is_latest_of(live: &LiveMatch, lobby: &Lobby) -> bool {
    lobby.match_id.as_ref() == Some(&live.state.match_id) && lobby.game == live.state.game
}

fn result_left() -> Slot {
    Slot::tab("result-left", 1)
}
