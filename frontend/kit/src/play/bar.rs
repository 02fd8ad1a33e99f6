use catalogue::t;
use yew::prelude::*;

use super::clocks::{Clock, MatchProps};
use crate::api;
use crate::live::{Link, use_room_action};
use crate::widgets::{Confirm, Icon, icon};

/// The strip above a board: the connection, the clock, and resigning.
#[component]
pub fn MatchBar(MatchProps { live }: &MatchProps) -> Html {
    let action = use_room_action(&live.link);
    let path = format!("/api/matches/{}/resign", live.state.match_id);
    let resign = action.on(move |()| api::post(&path).send());
    let (label, question, consequence) = match live.state.players.len() {
        1 => (t!("match.give_up.label"), t!("match.give_up.question"), t!("match.give_up.consequence")),
        _ => (t!("match.resign.label"), t!("match.resign.question"), t!("match.resign.consequence")),
    };
    html! {
        <div class="match-top">
            <div class="match-bar">
                { link_status(&live.link) }
                <Clock live={live.clone()} />
                <div>
                    if live.is_playing() {
                        <Confirm class="button quiet small" {label} {question} {consequence} onconfirm={resign}>
                            { icon(Icon::FLAG) }{ label }
                        </Confirm>
                    } else if live.me().is_none() {
                        <span class="badge">{ icon(Icon::EYE) }{ " " }{ t!("match.watching") }</span>
                    }
                </div>
            </div>
            { action.notice() }
        </div>
    }
}

pub fn link_status(link: &Link) -> Html {
    let (class, text) = match link {
        Link::Connecting => ("link-status", t!("link.connecting")),
        Link::Socket => ("link-status up", t!("link.socket")),
        Link::Polling => ("link-status up", t!("link.polling")),
        Link::Reconnecting => ("link-status down", t!("link.reconnecting")),
        Link::Refused(_) => ("link-status down", t!("link.refused")),
    };
    html! { <p {class} role="status">{ text }</p> }
}
