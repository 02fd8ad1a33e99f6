use std::rc::Rc;

use catalogue::t;
use kit::chunk::use_chunk;
use kit::hooks::Action;
use kit::listing::Game;
use kit::live::LiveMatch;
use kit::loader::ignore_taps;
use kit::page::recover_focus;
use protocol::{Lobby, Mode, User};
use yew::prelude::*;

use super::next_step::why_no_seat;
use super::visitor::Visitor;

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
#[component]
pub fn MatchView(MatchProps { game, live, lobby, user, action, onleave }: &MatchProps) -> Html {
    let parts = use_chunk(game.room);
    use_effect_with((), |()| recover_focus());
    let next_step = after_the_match(Visitor { lobby, user, action }, onleave.clone());
    parts.view(|parts| html! { <div>{ (parts.show_match)(live.clone(), next_step) }</div> })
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
