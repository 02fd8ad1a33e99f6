//! The one thing that each visitor to a lobby can do next.

use protocol::{Lobby, LobbyStatus, Mode, UserKind};
use ui::widgets::account_needed;
use yew::prelude::*;

use crate::room::Visitor;

pub fn next_step(visitor: Visitor) -> Html {
    let Visitor { lobby, user, .. } = visitor;
    let button = |label: &'static str, command, enabled: bool| {
        let onclick = enabled.then(|| visitor.onclick(command));
        html! { <button class="button primary large" aria-disabled={(!enabled).then_some("true")} {onclick}>{ label }</button> }
    };
    let (control, status) = match (visitor.seat(), why_no_seat(lobby)) {
        (None, Some(reason)) => (Html::default(), Some(reason)),
        (None, None) if lobby.mode == Mode::Ranked && user.kind == UserKind::Guest => {
            (account_needed(), None)
        }
        (None, None) => (button("Take a seat", "join", true), Some("You are watching.")),
        (Some(_), _) if visitor.is_host() => {
            let obstacle = why_no_start(lobby, &user.id);
            (button("Start", "start", obstacle.is_none()), obstacle)
        }
        (Some(me), _) if !me.ready => (button("I am ready", "ready", true), None),
        (Some(_), _) => (Html::default(), Some("You are in. Waiting for the host to start…")),
    };
    html! {
        <div class="stack tight next-step">
            { control }
            <p role="status">{ status }</p>
            <p class="small muted">{ lobby.unrated_reason.as_deref().unwrap_or("This match is ranked: ratings will change.") }</p>
        </div>
    }
}

fn why_no_start(lobby: &Lobby, host_id: &str) -> Option<&'static str> {
    let all_ready = lobby.players.iter().all(|player| player.ready || player.user_id == host_id);
    match lobby.mode {
        Mode::Casual if lobby.players.len() < 2 => Some("Send the link to a friend, or add a bot."),
        Mode::Ranked if lobby.players.len() < 2 => Some("Send the link to a friend."),
        Mode::Ranked if !all_ready => Some("A ranked match starts once everyone is ready."),
        _ => None,
    }
}

pub fn why_no_seat(lobby: &Lobby) -> Option<&'static str> {
    if lobby.status == LobbyStatus::Active {
        Some("A match is under way. You can watch it, and take a free seat for the next.")
    } else if lobby.players.len() >= usize::from(lobby.max_players) {
        Some("Every seat is taken. You can watch, and sit down when one comes free.")
    } else {
        None
    }
}
