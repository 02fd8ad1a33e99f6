use std::rc::Rc;

use catalogue::t;
use kit::chunk::{Chunk, use_chunk};
use kit::hooks::Action;
use kit::listing::{Game, Pages};
use kit::live::LiveMatch;
use kit::loader::ignore_taps;
use kit::page::recover_focus;
use protocol::{Lobby, Mode, User};
use yew::prelude::*;

use super::next_step::why_no_seat;
use super::visitor::Visitor;
use crate::lazy::Extra;
use crate::notices::Notices;

const SLOW_NOTE: Chunk<Pages> = kit::chunk!(inbox, Pages, slow_note);

#[derive(PartialEq, Properties)]
pub struct MatchProps {
    pub game: &'static Game,
    pub live: LiveMatch,
    pub lobby: Rc<Lobby>,
    pub user: User,
    pub action: Action,
    /// Leaves the result for the lobby.
    pub onleave: Callback<()>,
}

/// A room's match, and the way on from its result.
#[kit::component]
pub fn MatchView(MatchProps { game, live, lobby, user, action, onleave }: &MatchProps) -> Html {
    let parts = use_chunk(game.room);
    use_effect_with((), |()| recover_focus());
    let next_step = after_the_match(Visitor { lobby, user, action }, onleave.clone());
    let is_slow = live.state.is_slow && live.is_playing();
    parts.view(|parts| {
        html! {
            <div>
                { (parts.show_match)(live.clone(), next_step) }
                if is_slow {
                    <Extra chunk={SLOW_NOTE} />
                }
            </div>
        }
    })
}

fn slow_note() -> Html {
    html! {
        <div class="stack tight narrow slow-note">
            <p class="small muted">{ t!("room.slow") }{ " " }<a href="/">{ t!("home.your_games") }</a></p>
            <Notices offer={t!("notices.offer.turn")} />
        </div>
    }
}

fn after_the_match(visitor: Visitor, leave_result: Callback<()>) -> Html {
    let can_sit = why_no_seat(visitor.lobby).is_none() && visitor.lobby.mode == Mode::Casual;
    let (label, command) = match visitor.seat() {
        Some(_) => (t!("room.play_again"), Some(visitor.onclick("ready"))),
        None if can_sit => (t!("room.take_seat"), Some(visitor.onclick("join"))),
        None => (t!("room.back"), None),
    };
    let onclick = move |event: MouseEvent| {
        if let Some(command) = &command {
            command.emit(event);
        }
        // The second half of a double tap would land on one of the lobby's buttons.
        ignore_taps();
        leave_result.emit(());
    };
    html! { <button class="button primary" {onclick}>{ label }</button> }
}
