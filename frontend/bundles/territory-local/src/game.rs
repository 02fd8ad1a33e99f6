//! A local game as its list of moves, which is what is stored and what the bot is sent.

use protocol::BotLevel;
use serde::{Deserialize, Serialize};
use territory::{Cell, Player};
use territory_board::Scene;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LocalGame {
    /// `None` for two people.
    pub bot: Option<Bot>,
    /// The cells played, in order. Passes follow from them.
    moves: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bot {
    pub level: BotLevel,
    pub begins: bool,
    /// One for the whole game, so that neither undoing nor reloading draws a different reply.
    pub seed: u32,
}

impl Bot {
    pub fn side(self) -> Player {
        if self.begins { Player::One } else { Player::Two }
    }
}

impl LocalGame {
    pub fn new(bot: Option<Bot>) -> Self {
        Self { bot, moves: Vec::new() }
    }

    /// False for a stored game that has been damaged.
    pub fn is_legal(&self) -> bool {
        Scene::after(self.moves.iter().copied()).is_some()
    }

    pub fn scene(&self) -> Scene {
        Scene::after(self.moves.iter().copied()).unwrap_or_default()
    }

    pub fn is_over(&self) -> bool {
        self.scene().position.outcome().is_some()
    }

    pub fn awaits_bot(&self) -> bool {
        !self.is_over() && self.bot.is_some_and(|bot| bot.side() == self.scene().position.to_move())
    }

    /// The game after a move, if it is legal.
    pub fn then(&self, cell: Cell) -> Option<Self> {
        let mut next = self.clone();
        next.moves.push(cell.index() as u8);
        next.is_legal().then_some(next)
    }

    /// The game as it stood before a person's latest move, if there has been one.
    pub fn undone(&self) -> Option<Self> {
        let mut earlier = self.clone();
        loop {
            earlier.moves.pop()?;
            if !earlier.awaits_bot() {
                return Some(earlier);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(bot_begins: Option<bool>, moves: &[u8]) -> LocalGame {
        let bot = bot_begins.map(|begins| Bot { level: BotLevel::Hard, begins, seed: 7 });
        LocalGame { bot, moves: moves.to_vec() }
    }

    #[test]
    fn undoing_returns_to_a_persons_turn() {
        let undone = |bot_begins, moves: &[u8]| game(bot_begins, moves).undone().map(|game| game.moves);
        assert_eq!(undone(None, &[]), None);
        assert_eq!(undone(None, &[1, 2]), Some(vec![1]));
        assert_eq!(undone(Some(false), &[1, 2, 3, 4]), Some(vec![1, 2]));
        assert_eq!(undone(Some(false), &[1, 2, 3]), Some(vec![1, 2]));
        assert_eq!(undone(Some(true), &[1, 2, 3]), Some(vec![1]));
        assert_eq!(undone(Some(true), &[1]), None);
    }

    #[test]
    fn the_stored_format_stays_readable() {
        let stored = r#"{"bot":{"level":"hard","begins":true,"seed":7},"moves":[40,3]}"#;
        assert_eq!(serde_json::from_str::<LocalGame>(stored).unwrap(), game(Some(true), &[40, 3]));
    }

    #[test]
    fn a_move_on_a_piece_or_off_the_board_is_not_legal() {
        assert!(!game(None, &[40, 40]).is_legal());
        assert!(!game(None, &[81]).is_legal());
    }
}
