//! The page behind an invite link: the door, the lobby, the match and its result.
//!
//! Each game's bundle builds this page around its own board. When the room turns out to play another game, or
//! its host switches, the page hands over to that game's bundle.

mod door;
mod invite;
mod lobby;
mod room;
mod seats;
mod settings;
mod start;

use futures::FutureExt;
use protocol::Game;
use ui::hooks::use_load;
use ui::live::LiveMatch;
use ui::session::{self, use_user};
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
    /// Shown in the lobby in place of the rules in words.
    #[prop_or_default]
    pub guide: Option<Html>,
}

#[component]
pub fn RoomPage(RoomPageProps { code, game, board, guide }: &RoomPageProps) -> Html {
    let user = use_user();
    let restoring = use_load(String::new(), |_| session::restore().boxed_local());
    let code = AttrValue::from(code.to_ascii_uppercase());
    match user {
        Some(user) => {
            html! { <Room key={user.id.clone()} user={user.clone()} {code} game={*game} {board} guide={guide.clone()} /> }
        }
        None if restoring.result.is_none() => loading("Finding the room…"),
        None => html! { <Door {code} /> },
    }
}
