//! The page behind an invite link: the door, the lobby, the match and its result.
//!
//! Each game's bundle builds this page around its own board. When the room turns out to play another game, or
//! its host switches, the page hands over to that game's bundle.

mod door;
mod invite;
mod lobby;
mod rename;
mod room;
mod seats;
mod settings;
mod start;

use protocol::Game;
use ui::live::LiveMatch;
use ui::session::{use_restore, use_user};
use ui::widgets::loading;
use yew::prelude::*;

use crate::door::Door;
use crate::room::Room;

#[derive(PartialEq, Properties)]
pub struct RoomPageProps {
    pub code: AttrValue,
    /// The game that `board` plays.
    pub game: Game,
    /// Draws a match as `ui::play::match_frame` asks, from the end of the countdown on, for players and
    /// spectators. What it returns is mounted afresh for each match.
    pub board: Callback<LiveMatch, Html>,
    /// How to play, for the lobby.
    pub guide: Html,
}

/// A guide in words alone.
pub fn rules(steps: [&'static str; 3]) -> Html {
    html! { <ol class="rules">{ for steps.map(|step| html! { <li>{ step }</li> }) }</ol> }
}

#[component]
pub fn RoomPage(RoomPageProps { code, game, board, guide }: &RoomPageProps) -> Html {
    let user = use_user();
    let restored = use_restore();
    let code = AttrValue::from(code.to_ascii_uppercase());
    match user {
        Some(user) => {
            html! { <Room key={user.id.clone()} user={user.clone()} {code} game={*game} {board} guide={guide.clone()} /> }
        }
        None if !restored => loading("Finding the room…"),
        None => html! { <Door {code} /> },
    }
}
