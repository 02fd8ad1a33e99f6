//! A second opinion on a move that was played.

use super::expert;
use crate::engine;
use crate::game::on_table;
use crate::rng::{Rng, Stream};
use crate::{Game, Move};

/// A move that the expert bot expects to do better than the one played.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Improvement {
    pub better: Move,
    /// How much more it is worth two moves on, where 1 is all of the level's goals. Specials in hand count too.
    pub gain: f64,
}

/// `None` if the expert finds nothing better than `played`, or that is not legal. Like a bot's choice, it rests on the
/// position alone, and never on the pieces that would really have come.
pub fn improve(game: &Game, played: Move) -> Option<Improvement> {
    let actions = game.actions();
    let mut rng = Rng::new(0, Stream::Bot);
    on_table!(&game.table, |pair| {
        let (layout, state) = &**pair;
        let own = engine::check(layout, &state.planes, played).ok()?;
        let best = expert::pick(layout, state, &actions, &mut rng)?;
        let gain = expert::advantage(layout, state, best, own, &mut rng);
        (gain > 0.0).then(|| Improvement { better: best.to_move(layout), gain })
    })
}
