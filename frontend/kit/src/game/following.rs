//! Reading a live match with its game's own types.

use std::rc::Rc;

use protocol::{GameData, GameTypes};
use yew::prelude::*;

use super::contract::GameUi;
use crate::live::{Answer, GameEvent, LiveGame, LiveMatch};

/// The match with every event so far applied to its view. `None` if it is a match of another game.
#[hook]
pub fn use_game<G: GameUi>(live: &LiveMatch) -> Option<LiveGame<G::Wire>> {
    let decoded = use_mut_ref(Decoded::<G::Wire>::default);
    let play =
        use_callback(live.play.clone(), |play, send| send.emit((GameData::of(&play), G::move_id(&play))));
    let take_back =
        use_callback(live.take_back.clone(), |play, take_back| take_back.emit(GameData::of(&play)));

    let mut decoded = decoded.borrow_mut();
    let view = decoded.catch_up::<G>(live)?;
    let mut shared = live.clone();
    shared.deadline = G::deadline(&view).or(shared.deadline);
    Some(LiveGame {
        shared,
        view,
        pending: live.pending.iter().filter_map(|play| play.read().ok()).collect(),
        play,
        take_back,
        answers: decoded.answers(live),
    })
}

/// What earlier renders have read, so that each event is read once.
struct Decoded<G: GameTypes> {
    opening: Option<u32>,
    events_applied: usize,
    view: Option<Rc<G::View>>,
    answers: Vec<Rc<Answer<G::Move, G::Outcome>>>,
}

impl<G: GameTypes> Default for Decoded<G> {
    fn default() -> Self {
        Self { opening: None, events_applied: 0, view: None, answers: Vec::new() }
    }
}

impl<G: GameTypes> Decoded<G> {
    fn catch_up<Ui: GameUi<Wire = G>>(&mut self, live: &LiveMatch) -> Option<Rc<G::View>> {
        if live.state.game != G::ID {
            return None;
        }
        if self.opening != Some(live.feed.opening) {
            self.opening = Some(live.feed.opening);
            self.events_applied = 0;
            self.view = live.state.view.read().ok().map(Rc::new);
        }
        let view = self.view.as_mut()?;
        for event in live.feed.events.iter().skip(self.events_applied) {
            // An event that cannot be read is of a kind that a later release added.
            let _ = match &**event {
                GameEvent::Outcome(data) => {
                    data.read().map(|read| Ui::apply_outcome(Rc::make_mut(view), read))
                }
                GameEvent::News(data) => data.read().map(|read| Ui::apply_news(Rc::make_mut(view), read)),
            };
        }
        self.events_applied = live.feed.events.len();
        Some(view.clone())
    }

    fn answers(&mut self, live: &LiveMatch) -> Vec<Rc<Answer<G::Move, G::Outcome>>> {
        let typed = live.answers.iter().filter_map(|answer| {
            let known = self.answers.iter().find(|known| known.serial == answer.serial);
            known.cloned().or_else(|| answer.read().map(Rc::new))
        });
        self.answers = typed.collect();
        self.answers.clone()
    }
}
