use std::rc::Rc;

use protocol::{Lobby, User, UserKind};
use ui::hooks::Action;
use ui::live::Link;
use ui::page::{announce, focus};
use ui::play::link_status;
use ui::widgets::{Icon, icon};
use ui::{format, routes};
use yew::prelude::*;

use crate::invite::Invite;
use crate::rename::Rename;
use crate::room::Visitor;
use crate::seats::{add_bot, seats};
use crate::settings::{Settings, summary};
use crate::start::next_step;

#[derive(PartialEq, Properties)]
pub struct LobbyProps {
    pub lobby: Rc<Lobby>,
    pub user: User,
    pub guide: Html,
    pub link: Link,
    pub action: Action,
}

/// The room between matches.
#[component]
pub fn LobbyView(LobbyProps { lobby, user, link, action, guide }: &LobbyProps) -> Html {
    use_effect_with((), |()| focus("h1"));
    let names: Vec<&str> = lobby.players.iter().map(|player| player.display_name.as_str()).collect();
    use_effect_with(names.join(", "), |names| announce(&format!("Seated: {names}.")));

    let visitor = Visitor { lobby, user, action };
    // Joining again is what shows the room a new name, or that a guest has registered.
    let outdated =
        visitor.seat().is_some_and(|seat| seat.display_name != user.display_name || seat.kind != user.kind);
    let (runner, rejoin) = (action.clone(), visitor.request("join"));
    use_effect_with(outdated, move |&outdated| {
        if outdated {
            runner.run(rejoin.send());
        }
    });

    let game = lobby.settings.game();
    let invite = html! { <Invite key="invite" {game} code={lobby.code.clone()} /> };
    let players = players(visitor);
    // What there is to do comes first, so that a phone shows it without scrolling.
    let is_gathering = visitor.is_host() && lobby.matches_played == 0;
    let cards = if is_gathering { [invite, players] } else { [players, invite] };
    html! {
        <div class={format!("stack game-{}", game.id())}>
            <div class="lobby-head">
                <h1 tabindex="-1">{ game.title() }</h1>
                { link_status(link) }
                <p class="muted">{ summary(lobby) }</p>
            </div>
            <div class="lobby-columns">
                <div class="stack">{ for cards }</div>
                <div class="stack">
                    if visitor.is_host() {
                        <Settings {lobby} />
                    }
                    <section class="card stack" aria-label="How to play">
                        <h2>{ "How to play" }</h2>
                        { guide.clone() }
                    </section>
                </div>
            </div>
        </div>
    }
}

fn players(visitor: Visitor) -> Html {
    let Visitor { lobby, user, action } = visitor;
    let leave = visitor.request("leave");
    let leave = action.on(move |_| {
        let leave = leave.clone();
        async { leave.send().await.map(|()| routes::go("/")) }
    });
    html! {
        <section key="players" class="card stack" aria-label="Players">
            { next_step(visitor) }
            { action.notice() }
            <div>
                <div class="row spread">
                    <h2>{ "Players" }</h2>
                    if lobby.matches_played > 0 {
                        <p class="small muted">{ format::count(lobby.matches_played, "round") }{ " played" }</p>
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
                    <button class="button quiet small" onclick={leave}>{ icon(Icon::LEAVE) }{ "Leave" }</button>
                }
            </div>
        </section>
    }
}
