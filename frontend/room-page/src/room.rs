//! A connected visitor's view: the lobby, or the match that is on.

use protocol::{Game, GameView, Lobby, LobbyPlayer, LobbyStatus, Mode, User};
use ui::hooks::{Action, use_action};
use ui::live::{Channel, Link, LiveMatch, use_live};
use ui::page::{announce, use_title};
use ui::play::match_frame;
use ui::storage::Slot;
use ui::widgets::{dead_end, loading};
use ui::{api, bundle};
use yew::prelude::*;

use crate::door::turned_away;
use crate::lobby::LobbyView;
use crate::start::why_no_seat;

#[derive(PartialEq, Properties)]
pub struct RoomProps {
    pub code: AttrValue,
    pub user: User,
    pub game: Game,
    pub board: Callback<LiveMatch, Html>,
    pub guide: Html,
}

/// A user in a lobby, and the commands they can give it.
#[derive(Clone, Copy)]
pub struct Visitor<'a> {
    pub lobby: &'a Lobby,
    pub user: &'a User,
    pub action: &'a Action,
}

impl Visitor<'_> {
    pub fn seat(&self) -> Option<&LobbyPlayer> {
        self.lobby.players.iter().find(|player| player.user_id == self.user.id)
    }

    pub fn is_host(&self) -> bool {
        self.lobby.host_id.as_ref() == Some(&self.user.id)
    }

    pub fn request(&self, command: &str) -> api::Request {
        api::post(format!("/api/lobbies/{}/{command}", self.lobby.code))
    }

    /// The effect of a command shows when the room's event arrives, as it does for everyone else.
    pub fn sends(&self, request: api::Request) -> Callback<()> {
        self.action.on(move |()| request.clone().send())
    }

    pub fn onclick(&self, command: &str) -> Callback<MouseEvent> {
        self.sends(self.request(command)).reform(drop)
    }
}

#[component]
pub fn Room(RoomProps { code, user, game, board, guide }: &RoomProps) -> Html {
    let room = use_live(Channel::Lobby(code.to_string()));
    let action = use_action();
    let (shown, leave_result) = use_shown_match(room.lobby.as_deref(), room.current.as_ref());
    let unplayable = bundle::use_hand_over(*game, room.lobby.as_ref().map(|lobby| lobby.settings.game()));
    use_title(game.title());

    if let Link::Refused(error) = &room.link {
        return turned_away(error);
    }
    if unplayable {
        return dead_end(
            "This game is missing",
            "The room plays a game that this page lacks. Try reloading.",
        );
    }
    let Some(lobby) = room.lobby.as_ref().filter(|lobby| lobby.settings.game() == *game) else {
        let stalled = room.link == Link::Reconnecting;
        return loading(if stalled {
            "The room is not answering. Still trying…"
        } else {
            "Entering the room…"
        });
    };
    let Some(live) = shown.filter(|live| game_of(&live.state.view) == *game) else {
        return html! { <LobbyView {lobby} user={user.clone()} link={room.link} {action} guide={guide.clone()} /> };
    };

    let visitor = Visitor { lobby, user, action: &action };
    let can_sit = why_no_seat(lobby).is_none() && lobby.mode == Mode::Casual;
    let (label, command) = match visitor.seat() {
        Some(_) => ("Play again", Some("ready")),
        None if can_sit => ("Take a seat", Some("join")),
        None => ("Back to the room", None),
    };
    let command = command.map(|command| visitor.onclick(command));
    let onclick = move |event: MouseEvent| {
        command.iter().for_each(|command| command.emit(event.clone()));
        leave_result.emit(());
    };
    let next_steps = html! { <button class="button primary" {onclick}>{ label }</button> };
    html! {
        <div key={live.state.match_id.as_str()}>
            { match_frame(*game, &live, board.emit(live.clone()), next_steps) }
        </div>
    }
}

fn game_of(view: &GameView) -> Game {
    match view {
        GameView::Sudoku(_) => Game::Sudoku,
        GameView::Territory(_) => Game::Territory,
        GameView::Match3(_) => Game::Match3,
    }
}

/// The match to show in place of the lobby, and the callback that leaves its result. A result shows to those who
/// played or watched, until they leave it.
#[hook]
fn use_shown_match(lobby: Option<&Lobby>, latest: Option<&LiveMatch>) -> (Option<LiveMatch>, Callback<()>) {
    let slot = || Slot::tab("result-left", 1);
    let left = use_state(|| slot().load::<String>());
    let watched = use_mut_ref(|| None);

    let latest = latest
        .filter(|live| lobby.is_some_and(|lobby| lobby.match_id.as_ref() == Some(&live.state.match_id)));
    let id = latest.map(|live| live.state.match_id.clone());
    if latest.is_some_and(|live| !live.is_over()) {
        watched.replace(id.clone());
    }
    let begun = latest.is_some_and(|live| !live.is_over() && !live.state.counting_down);
    use_effect_with(begun, |&begun| {
        if begun {
            announce("The match is on.");
        }
    });

    let running = lobby.is_some_and(|lobby| lobby.status == LobbyStatus::Active);
    let shown =
        latest.filter(|live| running || (*left != id && (live.me().is_some() || *watched.borrow() == id)));
    let leave = Callback::from(move |()| {
        slot().save(&id);
        left.set(id.clone());
    });
    (shown.cloned(), leave)
}
