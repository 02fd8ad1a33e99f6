use std::rc::Rc;

use kit::storage::Slot;
use protocol::{GameId, Mode, QueueRequest};
use yew::Reducible;

use crate::game_list;

/// The queue to join, which this device remembers.
pub struct Choice(pub QueueRequest);

pub enum Change {
    Game(GameId),
    Mode(Mode),
}

impl Choice {
    pub fn remembered() -> Self {
        let request: QueueRequest = slot().load().unwrap_or_default();
        let game = game_list::card_or_first(request.game.as_ref()).id;
        Self(QueueRequest { game: Some(game), ..request })
    }
}

impl Reducible for Choice {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let mut request = self.0.clone();
        match change {
            Change::Game(game) => request.game = Some(game),
            Change::Mode(mode) => request.mode = mode,
        }
        slot().save(&request);
        Rc::new(Self(request))
    }
}

fn slot() -> Slot {
    Slot::device("quick-match", 1)
}
