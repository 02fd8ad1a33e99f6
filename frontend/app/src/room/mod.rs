//! The page behind an invite link: the door, the lobby, the match and its result, for any game.

mod connected;
mod door;
mod invite;
mod lobby;
mod match_view;
mod next_step;
mod phrases;
mod rename;
mod seats;
mod settings;
mod starting;
mod summary;
mod talk;
mod visitor;

use catalogue::t;
use kit::routes;
use kit::session::{use_restore, use_user};
use kit::widgets::{NotFound, loading};
use yew::prelude::*;

use self::connected::ConnectedRoom;
use self::door::Door;

#[derive(PartialEq, Properties)]
pub struct RoomPageProps {
    pub code: AttrValue,
}

#[kit::component]
pub fn RoomPage(RoomPageProps { code }: &RoomPageProps) -> Html {
    let user = use_user();
    let restored = use_restore();
    let Some(code) = routes::id_in_link(code) else { return html! { <NotFound /> } };
    let code = AttrValue::from(code.to_ascii_uppercase());
    match user {
        Some(user) => html! { <ConnectedRoom key={user.id.as_str()} user={user.clone()} {code} /> },
        None if !restored => loading(t!("room.finding")),
        None => html! { <Door {code} /> },
    }
}
