use std::rc::Rc;

use catalogue::t;
use kit::chunk::{Chunk, use_chunk};
use kit::format;
use kit::hooks::Action;
use kit::listing::Game;
use kit::live::Link;
use kit::page::{announce, focus};
use kit::play::link_status;
use kit::routes;
use kit::widgets::{Icon, failure, icon};
use protocol::{Lobby, User, UserKind};
use yew::prelude::*;

use super::invite::Invite;
use super::next_step::next_step;
use super::rename::Rename;
use super::seats::{add_bot, seats};
use super::settings::{Settings, SettingsProps};
use super::summary::summary;
use super::visitor::Visitor;

type ShowSettings = fn(SettingsProps) -> Html;

/// Only a host needs the form, so an invite does not download it.
const SETTINGS: Chunk<ShowSettings> =
    kit::chunk!(hosting, ShowSettings, |props| html! { <Settings ..props /> });

#[derive(PartialEq, Properties)]
pub struct LobbyProps {
    pub game: &'static Game,
    pub lobby: Rc<Lobby>,
    pub user: User,
    pub link: Link,
    pub action: Action,
}

/// The room between matches. It stays mounted when the game changes, so the host's form keeps the focus.
#[kit::component]
pub fn LobbyView(LobbyProps { game, lobby, user, link, action }: &LobbyProps) -> Html {
    let visitor = Visitor { lobby, user, action };
    let parts = use_chunk(game.room);
    use_current_seat(visitor);
    use_effect_with((), |()| focus("#main h1"));
    let names = format::names(lobby.players.iter().map(|player| &player.display_name));
    use_effect_with(names, |names| announce(&t!("lobby.seated", names)));

    let card = (game.card)();
    let invite = html! { <Invite key="invite" title={card.title} code={lobby.code.clone()} /> };
    let players = players(visitor);
    // What there is to do comes first, so that a phone shows it without scrolling.
    let is_gathering = visitor.is_host() && lobby.matches_played == 0;
    let cards = if is_gathering { [invite, players] } else { [players, invite] };
    html! {
        <div class={classes!("stack", card.class())}>
            <div class="lobby-head">
                <h1 tabindex="-1">{ card.title }</h1>
                { link_status(link) }
                <p class="muted">{ summary(lobby, parts.value()) }</p>
            </div>
            if let Some(error) = parts.error() {
                { failure(error, &parts.reload) }
            }
            <div class="lobby-columns">
                <div class="stack">{ for cards }</div>
                <div class="stack">
                    if visitor.is_host() {
                        <LazySettings game={*game} lobby={lobby.clone()} link={link.clone()} />
                    }
                    if parts.error().is_none() {
                        <section class="card stack" aria-label={t!("lobby.guide")}>
                            <h2>{ t!("lobby.guide") }</h2>
                            { parts.view(|parts| (parts.guide)()) }
                        </section>
                    }
                </div>
            </div>
        </div>
    }
}

#[kit::component]
fn LazySettings(props: &SettingsProps) -> Html {
    use_chunk(SETTINGS).view(|show| show(props.clone()))
}

/// Joining again is what shows the room a new name, or that a guest has registered.
#[hook]
fn use_current_seat(visitor: Visitor<'_>) {
    let user = visitor.user;
    let is_outdated =
        visitor.seat().is_some_and(|seat| seat.display_name != user.display_name || seat.kind != user.kind);
    let (action, rejoin) = (visitor.action.clone(), visitor.request("join"));
    use_effect_with(is_outdated, move |&is_outdated| {
        if is_outdated {
            action.run(rejoin.send());
        }
    });
}

fn players(visitor: Visitor) -> Html {
    let Visitor { lobby, user, action } = visitor;
    let leave = visitor.request("leave");
    let leave = action.on(move |_| {
        let leave = leave.clone();
        async { leave.send().await.map(|()| routes::go("/")) }
    });
    html! {
        <section key="players" class="card stack" aria-label={t!("lobby.players")}>
            { next_step(visitor) }
            { action.notice() }
            <div>
                <div class="row spread">
                    <h2>{ t!("lobby.players") }</h2>
                    if lobby.matches_played > 0 {
                        <p class="small muted">{ t!("lobby.rounds", count = lobby.matches_played) }</p>
                    }
                </div>
                { seats(lobby, Some(visitor)) }
            </div>
            { add_bot(visitor) }
            <div class="row spread seat-options">
                if user.kind == UserKind::Guest {
                    <Rename name={user.display_name.clone()} />
                }
                if visitor.seat().is_some() {
                    <button class="button quiet small" onclick={leave}>{ icon(Icon::LEAVE) }{ t!("lobby.leave") }</button>
                }
            </div>
        </section>
    }
}
