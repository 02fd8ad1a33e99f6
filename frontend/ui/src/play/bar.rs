use yew::prelude::*;

use super::MatchProps;
use super::clocks::Clock;
use crate::api;
use crate::hooks::use_action;
use crate::live::Link;
use crate::widgets::{Confirm, Icon, icon};

/// The strip above a board: the connection, the clock, and resigning.
#[component]
pub fn MatchBar(MatchProps { live }: &MatchProps) -> Html {
    let action = use_action();
    let path = format!("/api/matches/{}/resign", live.state.match_id);
    let resign = action.on(move |()| api::post(&path).send());
    let (label, question, consequence) = match live.state.players.len() {
        1 => ("Give up", "Give up this game?", "The game ends here, unfinished."),
        _ => ("Resign", "Resign this match?", "You will be placed last."),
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
                        <span class="badge">{ icon(Icon::EYE) }{ " Watching" }</span>
                    }
                </div>
            </div>
            { action.notice() }
        </div>
    }
}

pub fn link_status(link: &Link) -> Html {
    let (class, text) = match link {
        Link::Connecting => ("link-status", "Connecting…"),
        Link::Socket => ("link-status up", "Live"),
        Link::Polling => ("link-status up", "Live (polling)"),
        Link::Reconnecting => ("link-status down", "Reconnecting…"),
        Link::Refused(_) => ("link-status down", "Disconnected"),
    };
    html! { <p {class} role="status">{ text }</p> }
}
