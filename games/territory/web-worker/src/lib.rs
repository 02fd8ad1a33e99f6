//! Territory's bot, as the Web Worker of a game on one screen and of a review.

use protocol::BotLevel;
use serde::{Deserialize, Serialize};
use territory::bot::{self, Level};
use territory::{Cell, Position};
use web_worker::Job;

/// Chooses the next move of a game.
pub struct ChooseMove;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct BotTurn {
    /// The cells played so far, in order.
    pub moves: Vec<u8>,
    pub level: BotLevel,
    pub seed: u32,
}

impl Job for ChooseMove {
    const GAME: &'static str = "territory";
    const NAME: &'static str = "move";

    type Request = BotTurn;
    /// The cell to play. `None` if the game is over, or its moves are not legal.
    type Reply = Option<u8>;

    fn run(turn: BotTurn) -> Option<u8> {
        let level = match turn.level {
            BotLevel::Easy => Level::Easy,
            BotLevel::Medium => Level::Medium,
            BotLevel::Hard => Level::Hard,
        };
        let cell = bot::choose(&Position::after(&turn.moves)?, level, turn.seed.into())?;
        Some(cell.index() as u8)
    }
}

/// Finds where a game's moves could have been better.
pub struct ReviewMoves;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayedGame {
    /// The cells played, in order.
    pub moves: Vec<u8>,
    /// Which of them to look at.
    pub reviewed: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    /// Its place among the game's moves.
    pub index: usize,
    pub better_cell: u8,
    pub tiles_lost: u8,
}

impl Job for ReviewMoves {
    const GAME: &'static str = "territory";
    const NAME: &'static str = "review";

    type Request = PlayedGame;
    type Reply = Vec<Slip>;

    fn run(PlayedGame { moves, reviewed }: PlayedGame) -> Vec<Slip> {
        let slip = |index: usize| {
            let played = Cell::new(*moves.get(index)?)?;
            let better = bot::improve(&Position::after(&moves[..index])?, played)?;
            Some(Slip { index, better_cell: better.cell.index() as u8, tiles_lost: better.tiles })
        };
        reviewed.into_iter().filter_map(slip).collect()
    }
}

#[cfg(test)]
mod tests {
    use territory::{Outcome, Player};

    use super::*;

    fn reply(moves: &[u8], level: BotLevel, seed: u32) -> Option<u8> {
        ChooseMove::run(BotTurn { moves: moves.to_vec(), level, seed })
    }

    /// The first cell that scores, or else the first legal one.
    fn simple_move(position: &Position) -> Option<u8> {
        let scores = |cell: &Cell| !position.preview(*cell).unwrap().cleared.is_empty();
        let cell = position.legal_cells().find(scores).or(position.legal_cells().next())?;
        Some(cell.index() as u8)
    }

    #[test]
    fn the_hard_bot_beats_simple_play_and_has_no_move_afterwards() {
        for seed in 0..3 {
            let mut moves = Vec::new();
            let mut position = Position::new();
            while position.outcome().is_none() {
                let next = match position.to_move() {
                    Player::One => simple_move(&position),
                    Player::Two => reply(&moves, BotLevel::Hard, seed),
                };
                moves.push(next.unwrap());
                position = Position::after(&moves).unwrap();
            }
            assert_eq!(position.outcome(), Some(Outcome::Won(Player::Two)), "seed {seed}");
            assert_eq!(reply(&moves, BotLevel::Hard, seed), None);
        }
    }

    #[test]
    fn every_level_can_begin_and_begins_alike_for_one_seed() {
        for level in [BotLevel::Easy, BotLevel::Medium, BotLevel::Hard] {
            let opening = reply(&[], level, 7);
            assert!(opening.and_then(Cell::new).is_some(), "{level:?}");
            assert_eq!(reply(&[], level, 7), opening, "{level:?}");
        }
    }

    #[test]
    fn a_game_that_breaks_the_rules_gets_no_move() {
        assert_eq!(reply(&[40, 40], BotLevel::Easy, 7), None);
        assert_eq!(reply(&[81], BotLevel::Easy, 7), None);
    }
}
