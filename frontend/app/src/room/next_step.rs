//! The one thing that each visitor to a lobby can do next.

use catalogue::t;
use kit::format;
use kit::widgets::account_needed;
use protocol::{Lobby, LobbyStatus, Mode, UserId, UserKind};
use yew::prelude::*;

use super::visitor::Visitor;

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
        (None, None) => (button(t!("room.take_seat"), "join", true), Some(t!("next_step.watching"))),
        (Some(_), _) if visitor.is_host() => {
            let obstacle = why_no_start(lobby, &user.id);
            (button(t!("next_step.start"), "start", obstacle.is_none()), obstacle)
        }
        (Some(me), _) if !me.ready => (button(t!("next_step.ready"), "ready", true), None),
        (Some(_), _) => (Html::default(), Some(t!("next_step.waiting"))),
    };
    html! {
        <div class="stack tight next-step">
            { control }
            <p role="status">{ status }</p>
            <p class="small muted">{ lobby.unrated_code.and_then(format::unrated).unwrap_or(t!("next_step.ranked")) }</p>
        </div>
    }
}

fn why_no_start(lobby: &Lobby, host_id: &UserId) -> Option<&'static str> {
    let all_ready = lobby.players.iter().all(|player| player.ready || player.user_id == *host_id);
    match lobby.mode {
        Mode::Casual if lobby.players.len() < 2 => Some(t!("next_step.invite_or_add_bot")),
        Mode::Ranked if lobby.players.len() < 2 => Some(t!("next_step.invite")),
        Mode::Ranked if !all_ready => Some(t!("next_step.not_all_ready")),
        _ => None,
    }
}

pub fn why_no_seat(lobby: &Lobby) -> Option<&'static str> {
    if lobby.status == LobbyStatus::Active {
        Some(t!("next_step.under_way"))
    } else if lobby.players.len() >= usize::from(lobby.max_players) {
        Some(t!("next_step.full"))
    } else {
        None
    }
}
