use catalogue::t;
use protocol::{MatchPlayer, Seat, UserKind};
use yew::prelude::*;

use crate::{format, routes};

/// The class that tints an element in a seat's colour.
pub fn seat_class(seat: Seat) -> &'static str {
    const CLASSES: [&str; 4] = ["seat-1", "seat-2", "seat-3", "seat-4"];
    CLASSES[seat.index() % CLASSES.len()]
}

/// A name's initial, on the seat's shape and colour.
pub fn avatar(name: &str, seat: Seat) -> Html {
    let initial = format::name(name).chars().next().unwrap_or(' ').to_ascii_uppercase().to_string();
    html! { <span class={classes!("avatar", seat_class(seat))} data-initial={initial} aria-hidden="true" /> }
}

/// A display name, which keeps its own direction.
pub fn bare_name(name: &str) -> Html {
    html! { <bdi translate="no">{ format::name(name) }</bdi> }
}

/// A display name, labelled if it is a guest's or a bot's, so that neither can pass for an account.
pub fn player_name(name: &str, kind: UserKind) -> Html {
    marked_name(name, kind, false)
}

/// [`player_name`], with "You" after the viewer's own.
pub fn marked_name(name: &str, kind: UserKind, is_me: bool) -> Html {
    let label = match kind {
        UserKind::Account => None,
        UserKind::Guest => Some(("badge", t!("player.guest"))),
        UserKind::Bot => Some(("badge bot", t!("player.bot"))),
    };
    html! {
        <span class="player-name">
            { bare_name(name) }
            if let Some((class, text)) = label {
                <span {class}>{ text }</span>
            }
            if is_me {
                <span class="badge you">{ t!("player.you") }</span>
            }
        </span>
    }
}

/// [`marked_name`] for a player of a match, who may be a recording.
pub fn seated_name(player: &MatchPlayer, is_me: bool) -> Html {
    if !player.ghost {
        return marked_name(&player.display_name, player.kind, is_me);
    }
    html! {
        <span class="player-name">
            { bare_name(&player.display_name) }
            <span class="badge recording">{ t!("player.recording") }</span>
        </span>
    }
}

/// [`marked_name`] as a link to the profile.
pub fn player_link(username: &str, name: &str, kind: UserKind, is_me: bool) -> Html {
    html! { <a class="player-name" href={routes::profile(username)}>{ marked_name(name, kind, is_me) }</a> }
}

pub fn rating_change(change: i32) -> Html {
    let class = match change {
        1.. => "gain",
        0 => "muted",
        _ => "loss",
    };
    html! { <span {class}>{ format::signed(change) }</span> }
}
