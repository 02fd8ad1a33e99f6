//! A local game as its list of moves, which is what is stored and what the bot is sent.

use catalogue::t;
use kit::format;
use kit::review::{PlayedGame, PlayedMove};
use protocol::{BotLevel, GameData, GameTypes, Seat};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use territory::{Cell, Player};
use territory_online::{Territory, TerritoryMove, TerritorySetup};
use territory_web_worker::BotTurn;

use crate::scene::{LastMove, Scene};
use crate::side::{SIDES, side_name};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LocalGame {
    /// `None` for two people.
    pub bot: Option<Bot>,
    /// The cells played, in order. Passes follow from them.
    #[serde(deserialize_with = "legal_moves")]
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
    /// A bot with a seed of its own.
    pub fn new(level: BotLevel, begins: bool) -> Self {
        let seed = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
        Self { level, begins, seed }
    }

    pub fn side(self) -> Player {
        if self.begins { Player::One } else { Player::Two }
    }

    fn name(self) -> &'static str {
        format::bot_name(self.level)
    }
}

impl LocalGame {
    pub fn new(bot: Option<Bot>) -> Self {
        Self { bot, moves: Vec::new() }
    }

    pub fn scene(&self) -> Scene {
        Scene::after(&self.moves).unwrap_or_default()
    }

    pub fn is_over(&self) -> bool {
        self.scene().position.outcome().is_some()
    }

    pub fn name_of(&self, side: Player) -> &'static str {
        match self.bot {
            Some(bot) if bot.side() == side => bot.name(),
            Some(_) => t!("local.you"),
            None => side_name(side),
        }
    }

    /// For a review, with the seat of the person who played it, or of the first of two.
    pub fn as_played(&self) -> (PlayedGame, Seat) {
        let played = |count: usize| {
            let LastMove { player, cell, .. } = Scene::after(&self.moves[..count])?.last?;
            Some(PlayedMove {
                seat: Seat::from_index(player as usize),
                time_ms: 0,
                play: GameData::of(&TerritoryMove { cell }),
            })
        };
        let game = PlayedGame {
            game: Territory::ID,
            setup: GameData::of(&TerritorySetup {
                turn_limit_s: None,
                turn_limit_days: None,
                opening: Vec::new(),
            }),
            names: SIDES.map(|side| self.name_of(side).to_owned()).into(),
            moves: (1..=self.moves.len()).filter_map(played).collect(),
            duration_ms: 0,
        };
        (game, Seat::from_index(self.bot.map_or(0, |bot| bot.side().other() as usize)))
    }

    /// What to ask the bot, if it is to move.
    pub fn bot_turn(&self) -> Option<BotTurn> {
        let bot = self.bot.filter(|_| self.awaits_bot())?;
        Some(BotTurn { moves: self.moves.clone(), level: bot.level, seed: bot.seed })
    }

    pub fn awaits_bot(&self) -> bool {
        let mover = self.scene().position.to_move();
        !self.is_over() && self.bot.is_some_and(|bot| bot.side() == mover)
    }

    /// The game after a move, if it is legal.
    pub fn then(&self, cell: Cell) -> Option<Self> {
        self.scene().then(cell).ok()?;
        let mut next = self.clone();
        next.moves.push(cell.index() as u8);
        Some(next)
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

/// A stored game whose moves break the rules has been damaged, and cannot be read.
fn legal_moves<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
    let moves = Vec::deserialize(deserializer)?;
    match Scene::after(&moves) {
        Some(_) => Ok(moves),
        None => Err(D::Error::custom("illegal move")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::side::SIDES;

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
    fn the_stored_format_stays_as_released() {
        let stored = r#"{"bot":{"level":"hard","begins":true,"seed":7},"moves":[40,3]}"#;
        assert_eq!(serde_json::from_str::<LocalGame>(stored).unwrap(), game(Some(true), &[40, 3]));
        assert_eq!(serde_json::to_string(&game(Some(true), &[40, 3])).unwrap(), stored);
    }

    #[test]
    fn a_damaged_stored_game_cannot_be_read() {
        for stored in [
            "{",
            "[]",
            r#"{"bot":null,"moves":[40,40]}"#,
            r#"{"bot":null,"moves":[81]}"#,
            r#"{"bot":{},"moves":[]}"#,
        ] {
            assert!(serde_json::from_str::<LocalGame>(stored).is_err(), "{stored}");
        }
    }

    #[test]
    fn a_move_on_a_piece_is_refused() {
        assert_eq!(game(None, &[40]).then(Cell::new(40).unwrap()), None);
    }

    #[test]
    fn a_bot_of_any_level_can_begin_and_is_named_for_it() {
        for (level, name) in
            [(BotLevel::Easy, "Easy bot"), (BotLevel::Medium, "Medium bot"), (BotLevel::Hard, "Hard bot")]
        {
            let game = LocalGame::new(Some(Bot { level, begins: true, seed: 7 }));
            assert_eq!(SIDES.map(|side| game.name_of(side)), [name, "You"]);
            assert_eq!(game.bot_turn(), Some(BotTurn { moves: Vec::new(), level, seed: 7 }));
        }
        assert_eq!(game(Some(false), &[]).bot_turn(), None);
    }
}
