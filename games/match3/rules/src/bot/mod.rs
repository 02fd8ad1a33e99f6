//! Players that a level can be measured with, or raced against.

mod expert;
mod fitted;
mod forecast;
mod greedy;
mod review;

use std::fmt;

pub use self::fitted::{FittedBot, Weights};
pub(crate) use self::fitted::{TRAITS, Traits, shares, traits_of};
pub use self::review::{Improvement, improve};
use crate::engine::{Action, Bits, Layout, State};
use crate::game::on_table;
use crate::rng::{Rng, Stream};
use crate::{Game, Move};

/// The bots, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum BotKind {
    /// Plays any legal move.
    Random,
    /// Tries every move once, on imagined refills, and plays the one that did most for the goals.
    Greedy,
    /// Averages over many imagined refills, and looks two moves ahead.
    Expert,
}

impl BotKind {
    pub const ALL: [Self; 3] = [Self::Random, Self::Greedy, Self::Expert];

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Expert => "expert",
        }
    }

    pub(crate) fn pick<B: Bits>(
        self,
        layout: &Layout<B>,
        state: &State<B>,
        actions: &[Action],
        rng: &mut Rng,
    ) -> Option<Action> {
        match self {
            Self::Random => rng.pick(actions),
            Self::Greedy => greedy::pick(layout, state, actions, rng),
            Self::Expert => expert::pick(layout, state, actions, rng),
        }
    }
}

impl fmt::Display for BotKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A bot for one game. With the game's own seed it plays exactly the game that the simulator counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bot {
    kind: BotKind,
    rng: Rng,
}

impl Bot {
    pub fn new(kind: BotKind, seed: u64) -> Self {
        Self { kind, rng: Rng::new(seed, Stream::Bot) }
    }

    /// The bot's move, or `None` if the game is over. The choice rests on the position alone, never on the
    /// pieces that will really come, and takes a bounded number of trial moves.
    pub fn choose(&mut self, game: &Game) -> Option<Move> {
        let actions = game.actions();
        on_table!(&game.table, |pair| Some(
            self.kind.pick(&pair.0, &pair.1, &actions, &mut self.rng)?.to_move(&pair.0)
        ))
    }
}
