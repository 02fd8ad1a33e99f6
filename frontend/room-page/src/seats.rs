use protocol::{BotLevel, BotRequest, KickRequest, Lobby, LobbyPlayer, Mode};
use ui::format;
use ui::widgets::{Confirm, Icon, avatar, icon, player_name};
use yew::prelude::*;

use crate::room::Visitor;

/// Who is seated, with the evening's score, and the seats still free.
pub fn seats(lobby: &Lobby, visitor: Option<Visitor>) -> Html {
    let free = usize::from(lobby.max_players).saturating_sub(lobby.players.len()) as u32;
    html! {
        <ul class="seats" aria-label="Seats">
            { for lobby.players.iter().zip(1..).map(|(player, number)| seat(lobby, player, number, visitor)) }
            if free > 0 {
                <li class="free muted"><span class="avatar" />{ format::count(free, "free seat") }</li>
            }
        </ul>
    }
}

fn seat(lobby: &Lobby, player: &LobbyPlayer, number: u8, visitor: Option<Visitor>) -> Html {
    let is_me = visitor.is_some_and(|visitor| visitor.user.id == player.user_id);
    let is_host = lobby.host_id.as_ref() == Some(&player.user_id);
    let is_away = !player.present && player.bot_level.is_none();
    let state = match (is_away, player.ready) {
        (true, _) => Some("Away"),
        _ if is_host => None,
        (_, true) => Some("Ready"),
        (_, false) => Some("Not ready"),
    };
    let facts: Vec<&str> =
        [is_me.then_some("You"), is_host.then_some("Host"), state].into_iter().flatten().collect();
    html! {
        <li class={is_away.then_some("away")}>
            { avatar(&player.display_name, number) }
            <div class="grow">
                { player_name(&player.display_name, player.kind) }
                <p class="small muted">{ facts.join(" · ") }</p>
            </div>
            if lobby.matches_played > 0 {
                <p class="tally">
                    <b>{ format::count(player.wins, "win") }</b>
                    if player.draws > 0 { <span class="small muted">{ format::count(player.draws, "draw") }</span> }
                </p>
            }
            { visitor.filter(|visitor| visitor.is_host() && !is_me).map(|host| remove_button(host, player)) }
        </li>
    }
}

fn remove_button(host: Visitor, player: &LobbyPlayer) -> Html {
    let kick = host.sends(host.request("kick").body(&KickRequest { user_id: player.user_id.clone() }));
    let label = format!("Remove {}", player.display_name);
    let class = "button quiet square";
    html! {
        if player.bot_level.is_some() {
            <button {class} aria-label={label} onclick={kick.reform(drop)}>{ icon(Icon::CLOSE) }</button>
        } else {
            <Confirm {class} {label} question="Remove this player?" consequence="They will not be able to come back to this room." onconfirm={kick}>
                { icon(Icon::CLOSE) }
            </Confirm>
        }
    }
}

pub fn add_bot(visitor: Visitor) -> Html {
    let Lobby { players, max_players, mode, .. } = visitor.lobby;
    if !visitor.is_host() || *mode == Mode::Ranked || players.len() >= usize::from(*max_players) {
        return Html::default();
    }
    let button = |level| {
        let add = visitor.sends(visitor.request("bots").body(&BotRequest { level }));
        html! { <button class="button small" onclick={add.reform(drop)}>{ format::bot_level(level) }</button> }
    };
    html! {
        <div class="row add-bot" role="group" aria-label="Add a bot">
            <span class="small muted">{ "Add a bot" }</span>
            { for [BotLevel::Easy, BotLevel::Medium, BotLevel::Hard].map(button) }
        </div>
    }
}
