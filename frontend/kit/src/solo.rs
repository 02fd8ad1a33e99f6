//! Finding and following a match that has no lobby.

use catalogue::t;
use futures::FutureExt;
use protocol::{ErrorCode, Occasion};
use yew::prelude::*;

use crate::game::Card;
use crate::hooks::use_load;
use crate::live::{Channel, Link, LiveMatch, use_live};
use crate::widgets::{dead_end, loading};
use crate::{routes, session};

/// Where such a match is played.
pub fn page(card: &Card, match_id: &str, occasion: Option<&Occasion>) -> String {
    match (card.offers.practice_page, occasion) {
        (Some(own_page), None | Some(Occasion::Continued { .. })) => own_page(match_id),
        _ => routes::solo(match_id),
    }
}

#[derive(PartialEq, Properties)]
pub struct SoloRoomProps {
    pub match_id: AttrValue,
    /// Where to start another, if this one has expired.
    pub elsewhere: &'static str,
    pub show: Callback<LiveMatch, Html>,
}

/// Connects to the match, as a new guest if need be, and has it drawn once it is there.
#[kit::component]
pub fn SoloRoom(SoloRoomProps { match_id, elsewhere, show }: &SoloRoomProps) -> Html {
    let user = use_load(String::new(), |_| session::ensure(None).boxed_local());
    user.view(|_| html! { <Connected {match_id} elsewhere={*elsewhere} {show} /> })
}

#[kit::component]
fn Connected(SoloRoomProps { match_id, elsewhere, show }: &SoloRoomProps) -> Html {
    let room = use_live(Channel::Match(match_id.to_string()));
    match (room.link, room.current) {
        (Link::Refused(failure), _) if failure.code == ErrorCode::NotFound => put_away(match_id, elsewhere),
        (Link::Refused(failure), _) => dead_end(t!("solo.refused"), &failure.text),
        (Link::Reconnecting, None) => loading(t!("solo.reconnecting")),
        (_, None) => loading(t!("solo.loading")),
        (_, Some(live)) => show.emit(live),
    }
}

fn put_away(match_id: &str, elsewhere: &'static str) -> Html {
    html! {
        <div class="placeholder">
            <h1>{ t!("solo.gone") }</h1>
            <p class="muted">{ t!("solo.gone_reason") }</p>
            <div class="row centred">
                <a class="button primary" href={elsewhere}>{ t!("solo.start_another") }</a>
                <a class="button" href={routes::replay(match_id)}>{ t!("solo.find_replay") }</a>
            </div>
        </div>
    }
}
