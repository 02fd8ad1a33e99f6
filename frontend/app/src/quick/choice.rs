use std::rc::Rc;

use kit::storage::{Slot, use_other_tabs};
use protocol::{GameId, Mode, QueueRequest};
use yew::prelude::*;

use crate::game_list;

/// The queue to join, which this device remembers.
pub struct Choice(pub QueueRequest);

pub enum Change {
    Game(GameId),
    Mode(Mode),
    /// Only takes up the stored choice, which another tab has changed.
    Reload,
}

#[hook]
pub fn use_choice() -> UseReducerHandle<Choice> {
    let choice = use_reducer(Choice::remembered);
    let dispatcher = choice.dispatcher();
    use_other_tabs(slot(), move || dispatcher.dispatch(Change::Reload));
    choice
}

impl Choice {
    fn remembered() -> Self {
        let request: QueueRequest = slot().load().unwrap_or_default();
        let game = game_list::card_or_first(request.game.as_ref()).id;
        Self(QueueRequest { game: Some(game), ..request })
    }
}

impl Reducible for Choice {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        slot().update(|request: &mut QueueRequest| match change {
            Change::Game(game) => request.game = Some(game),
            Change::Mode(mode) => request.mode = mode,
            Change::Reload => {}
        });
        Rc::new(Self::remembered())
    }
}

fn slot() -> Slot {
    Slot::device("quick-match", 1)
}
