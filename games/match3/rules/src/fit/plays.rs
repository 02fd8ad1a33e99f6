//! Recorded plays, and the choices that were made in them.

use crate::bot::{Traits, traits_of};
use crate::game::on_table;
use crate::{Bot, BotKind, Game, Level, Move};

/// What a pack's players did, without a word of who they were.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Plays {
    pub levels: Vec<LevelPlays>,
}

/// One version of a level.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LevelPlays {
    /// The text of a level file.
    pub text: String,
    /// All that were counted, which may be more than `games` has.
    pub plays: u64,
    pub wins: u64,
    /// Latest first.
    pub games: Vec<RecordedGame>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct RecordedGame {
    /// A 64-bit integer in decimal.
    pub seed: String,
    pub moves: Vec<Move>,
}

/// A position with more than one move, and what a player did there.
pub(super) struct Choice {
    pub options: Vec<Traits>,
    pub taken: usize,
    pub greedy_agrees: bool,
}

impl RecordedGame {
    /// `None` if it cannot be played as recorded.
    pub(super) fn choices(&self, level: &Level) -> Option<Vec<Choice>> {
        let seed = self.seed.parse().ok()?;
        let (mut game, mut greedy) = (Game::new(level, seed), Bot::new(BotKind::Greedy, seed));
        let mut choices = Vec::new();
        for &played in &self.moves {
            let (legal, actions) = (game.legal_moves(), game.actions());
            let reversed = played.to.map(|to| Move::swap(to, played.from));
            let taken = legal.iter().position(|&listed| listed == played || Some(listed) == reversed)?;
            if legal.len() > 1 {
                choices.push(Choice {
                    options: on_table!(&game.table, |pair| traits_of(&pair.0, &pair.1, &actions)),
                    taken,
                    greedy_agrees: greedy.choose(&game) == Some(legal[taken]),
                });
            }
            game.play(played).ok()?;
        }
        Some(choices)
    }
}
