use catalogue::t;
use kit::format;
use kit::widgets::{Confirm, Icon, avatar, icon, player_name};
use protocol::{BotLevel, BotRequest, KickRequest, Lobby, LobbyPlayer, Mode, Seat};
use yew::prelude::*;

use super::visitor::Visitor;

/// Who is seated, with the evening's score, and the seats still free.
pub fn seats(lobby: &Lobby, visitor: Option<Visitor>) -> Html {
    let free = usize::from(lobby.max_players).saturating_sub(lobby.players.len());
    html! {
        <ul class="seats" aria-label={t!("seats.label")}>
            for (index, player) in lobby.players.iter().enumerate() {
                { seat(lobby, player, Seat::from_index(index), visitor) }
            }
            if free > 0 {
                <li class="free muted"><span class="avatar" />{ t!("seats.free", count = free) }</li>
            }
        </ul>
    }
}

fn seat(lobby: &Lobby, player: &LobbyPlayer, seat: Seat, visitor: Option<Visitor>) -> Html {
    let is_me = visitor.is_some_and(|visitor| visitor.user.id == player.user_id);
    let is_host = lobby.host_id.as_ref() == Some(&player.user_id);
    let is_away = !player.present && player.bot_level.is_none();
    let state = match (is_away, player.ready) {
        (true, _) => Some(t!("seats.away")),
        _ if is_host => None,
        (_, true) => Some(t!("seats.ready")),
        (_, false) => Some(t!("seats.not_ready")),
    };
    let facts = [is_me.then_some(t!("seats.you")), is_host.then_some(t!("seats.host")), state];
    let remover = visitor.filter(|visitor| visitor.is_host() && !is_me);
    html! {
        <li key={player.user_id.as_str()} class={is_away.then_some("away")}>
            { avatar(&player.display_name, seat) }
            <div class="grow">
                { player_name(&player.display_name, player.kind) }
                <p class="small muted">{ format::facts(facts.map(|fact| fact.map(String::from))) }</p>
            </div>
            if lobby.matches_played > 0 {
                <p class="tally">
                    <b>{ t!("seats.wins", count = player.wins) }</b>
                    if player.draws > 0 {
                        <span class="small muted">{ t!("seats.draws", count = player.draws) }</span>
                    }
                </p>
            }
            if let Some(host) = remover {
                { remove_button(host, player) }
            }
        </li>
    }
}

fn remove_button(host: Visitor, player: &LobbyPlayer) -> Html {
    let kick = host.request("kick").body(&KickRequest { user_id: player.user_id.clone() });
    let remove = host.sends(format!("kick {}", player.user_id), kick);
    let label = t!("seats.remove.label", name = format::name(&player.display_name));
    let (question, consequence) = (t!("seats.remove.question"), t!("seats.remove.consequence"));
    let class = "button quiet square";
    html! {
        if player.bot_level.is_some() {
            <button {class} aria-label={label} onclick={remove.reform(drop)}>{ icon(Icon::CLOSE) }</button>
        } else {
            <Confirm {class} {label} {question} {consequence} onconfirm={remove}>{ icon(Icon::CLOSE) }</Confirm>
        }
    }
}

pub fn add_bot(visitor: Visitor) -> Html {
    let Lobby { players, max_players, mode, .. } = visitor.lobby;
    if !visitor.is_host() || *mode == Mode::Ranked || players.len() >= usize::from(*max_players) {
        return Html::default();
    }
    let button = |level| {
        let add =
            visitor.sends(format!("add {level:?}"), visitor.request("bots").body(&BotRequest { level }));
        let label = format::bot_level(level);
        html! { <button key={label} class="button small" onclick={add.reform(drop)}>{ label }</button> }
    };
    html! {
        <div class="row add-bot" role="group" aria-label={t!("seats.add_bot")}>
            <span class="small muted">{ t!("seats.add_bot") }</span>
            { for [BotLevel::Easy, BotLevel::Medium, BotLevel::Hard].map(button) }
        </div>
    }
}
