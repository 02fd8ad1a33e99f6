use catalogue::t;
use protocol::Occasion;
use yew::prelude::*;

use super::clocks::{Clock, MatchProps, use_seconds};
use crate::hooks::use_tap_guard;
use crate::live::{Link, LiveMatch, use_room_action};
use crate::page::announce;
use crate::widgets::{Confirm, Icon, icon};
use crate::{api, format};

/// The strip above a board: the connection, the clock, and resigning or claiming the win.
#[kit::component]
pub fn MatchBar(MatchProps { live }: &MatchProps) -> Html {
    let action = use_room_action(&live.link);
    let command = |name: &str| {
        let path = format!("/api/matches/{}/{name}", live.state.match_id);
        action.on(move |()| api::post(&path).send())
    };
    let claim_in = use_claim_countdown(live);
    let is_one_of_two =
        live.state.carried.is_some() || matches!(live.state.occasion, Some(Occasion::Tournament { .. }));
    let (label, question, consequence) =
        match live.state.players.iter().filter(|player| !player.ghost).count() {
            1 => (t!("match.give_up.label"), t!("match.give_up.question"), t!("match.give_up.consequence")),
            _ if is_one_of_two => {
                (t!("match.resign.label"), t!("match.resign.question"), t!("match.resign.pair"))
            }
            _ => (t!("match.resign.label"), t!("match.resign.question"), t!("match.resign.consequence")),
        };
    html! {
        <div class="match-top">
            <div class="match-bar">
                if let Some(seconds @ 1..) = claim_in {
                    <p class="link-status">{ t!("match.claim_in", time = format::clock(seconds)) }</p>
                } else {
                    { link_status(&live.link) }
                }
                <Clock live={live.clone()} />
                <div>
                    if claim_in == Some(0) {
                        <button class="button primary small" onclick={command("claim").reform(drop)}>{ t!("match.claim") }</button>
                    } else if live.is_playing() {
                        <Confirm class="button quiet small" {label} {question} {consequence} onconfirm={command("resign")}>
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

/// The seconds until the win can be claimed, while every rival is away. A page that is cut off cannot know that.
#[hook]
fn use_claim_countdown(live: &LiveMatch) -> Option<u32> {
    let seconds =
        use_seconds(live, |live| live.claim_at().map_or(0.0, |at| at - live.clock.now()).ceil() as u32);
    let is_connected = matches!(live.link, Link::Socket | Link::Polling);
    let seconds = live.claim_at().filter(|_| is_connected).map(|_| seconds);
    let may_claim = seconds == Some(0);
    // The button takes the place of Resign.
    use_tap_guard(may_claim);
    use_effect_with(may_claim, |&may_claim| {
        if may_claim {
            announce(t!("match.may_claim"));
        }
    });
    seconds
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
