//! A match as its board sees it.

use std::ops::Deref;
use std::rc::Rc;

use protocol::GameTypes;
use yew::prelude::*;

use super::live_match::{Answer, LiveMatch};

pub type GameAnswer<G> = Answer<<G as GameTypes>::Move, <G as GameTypes>::Outcome>;

/// All that a board needs: the game's own part of a match, and through `Deref` the part that all games share.
pub struct LiveGame<G: GameTypes> {
    pub(crate) shared: LiveMatch,
    /// With every event so far applied.
    pub view: Rc<G::View>,
    /// This page's moves that the server has not answered yet, oldest first. They are resent until it does.
    pub pending: Vec<G::Move>,
    pub play: Callback<G::Move>,
    /// Withdraws a pending move. It gives false, and does nothing, if the move has ever been sent.
    pub take_back: Callback<G::Move, bool>,
    pub(crate) answers: Vec<Rc<GameAnswer<G>>>,
}

impl<G: GameTypes> LiveGame<G> {
    /// The latest answer, already in the render that shows its effect.
    pub fn last_answer(&self) -> Option<&GameAnswer<G>> {
        self.answers.last().map(Rc::as_ref)
    }
}

impl<G: GameTypes> Deref for LiveGame<G> {
    type Target = LiveMatch;

    fn deref(&self) -> &LiveMatch {
        &self.shared
    }
}

impl<G: GameTypes> Clone for LiveGame<G> {
    fn clone(&self) -> Self {
        Self {
            shared: self.shared.clone(),
            view: self.view.clone(),
            pending: self.pending.clone(),
            play: self.play.clone(),
            take_back: self.take_back.clone(),
            answers: self.answers.clone(),
        }
    }
}

/// The other fields all follow from the shared one.
impl<G: GameTypes> PartialEq for LiveGame<G> {
    fn eq(&self, other: &Self) -> bool {
        self.shared == other.shared
    }
}

/// Calls `react` once for each answer that arrives while the component lives, in order, after the render that
/// shows its effect.
#[hook]
pub fn use_answers<G: GameTypes + 'static, F: Fn(&GameAnswer<G>) + 'static>(live: &LiveGame<G>, react: F) {
    let latest = live.answers.last().map_or(0, |answer| answer.serial);
    let seen = use_mut_ref(|| latest);
    let answers = live.answers.clone();
    use_effect_with(latest, move |&latest| {
        let seen = seen.replace(latest);
        answers.iter().filter(|answer| answer.serial > seen).for_each(|answer| react(answer));
    });
}
