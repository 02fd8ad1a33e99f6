//! Where games plug in: the [`Rules`] that a match is played by, and each game's registration.

mod match3;
mod sudoku;
pub(crate) mod territory;

use protocol::{
    ApiError, BotLevel, Difficulty, EndReason, Game, GameSettings, GameSetup, GameView, MatchPlayer, Move,
    MoveOutcome, ServerMessage,
};
use serde::{Deserialize, Serialize};

pub use self::sudoku::SolvedPuzzle;
use crate::{matches::Deal, settings::Wish, time::Millis};

/// One match of one game. The room has already checked that the match is running and the seat has not resigned.
pub(crate) trait Rules {
    /// A refused move must change nothing.
    fn play(&mut self, seat: usize, play: &Move, mover: &MatchPlayer, at: Millis)
    -> Result<Played, ApiError>;

    fn view(&self, sight: Sight, players: &[MatchPlayer]) -> GameView;

    /// When the match ends by `time_up`, unless a move comes first.
    fn deadline(&self) -> Option<Millis>;

    /// False once the seat can never move again.
    fn is_playing(&self, seat: usize) -> bool;

    /// Why the game itself is over, if it is.
    fn ending(&self, resigned: &[bool]) -> Option<EndReason>;

    fn standing(&self, seat: usize, reason: EndReason) -> Standing;

    /// Asked after every change, so it must be cheap. `None` while the bot has to wait for someone.
    fn bot_moves_at(&self, turn: &BotTurn) -> Option<Millis>;

    fn bot_move(&self, turn: &BotTurn) -> Option<Move>;
}

pub(crate) struct Played {
    /// The move with only this game's fields.
    pub play: Move,
    /// For the mover alone.
    pub outcome: MoveOutcome,
    /// For everyone.
    pub news: Vec<ServerMessage>,
}

/// What a viewer may see of boards that are private.
#[derive(Clone, Copy)]
pub(crate) struct Sight {
    /// `None` for a spectator.
    pub seat: Option<usize>,
    pub own_board: bool,
    pub all_boards: bool,
    pub over: bool,
}

impl Sight {
    /// The viewer's seat, if they may see its board.
    pub fn visible_seat(self) -> Option<usize> {
        self.seat.filter(|_| self.own_board)
    }
}

pub(crate) struct Standing {
    /// Greater places higher.
    pub merit: (i64, i64),
    pub score: u32,
    pub mistakes: Option<u32>,
    pub solved: bool,
}

pub(crate) struct BotTurn {
    pub seat: usize,
    pub level: BotLevel,
    /// New for each move.
    pub seed: u64,
    pub last_moved_at: Millis,
}

pub(crate) struct Seating {
    pub max_players: usize,
    /// Whether a rematch moves the first seat to the back.
    pub rotates: bool,
}

pub(crate) fn seating(game: Game) -> Seating {
    match game {
        Game::Sudoku | Game::Match3 => Seating { max_players: 4, rotates: false },
        Game::Territory => Seating { max_players: 2, rotates: true },
    }
}

/// The game that a lobby has chosen: its public settings, and what was brought for the next match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Choice {
    pub settings: GameSettings,
    puzzle: Option<SolvedPuzzle>,
}

impl Choice {
    pub fn resolve(
        game: Game,
        current: Option<&Self>,
        wish: &Wish,
        puzzle: Option<SolvedPuzzle>,
    ) -> Result<Self, ApiError> {
        let settings = current.map(|choice| &choice.settings);
        let plain = |settings| Self { settings, puzzle: None };
        match game {
            Game::Sudoku => sudoku::choose(current, wish, puzzle),
            Game::Territory => territory::settings(settings, wish).map(GameSettings::Territory).map(plain),
            Game::Match3 => match3::settings(settings, wish).map(GameSettings::Match3).map(plain),
        }
    }

    pub fn deal(&self, seed: u64) -> Result<GameSetup, ApiError> {
        Ok(match &self.settings {
            GameSettings::Sudoku(settings) => {
                GameSetup::Sudoku(sudoku::deal(settings, self.puzzle.as_ref(), seed))
            }
            GameSettings::Territory(settings) => GameSetup::Territory(*settings),
            GameSettings::Match3(settings) => GameSetup::Match3(match3::deal(settings, seed)?),
        })
    }

    /// Forgets what was good for one match only.
    pub fn spend(&mut self) {
        if let GameSettings::Sudoku(settings) = &mut self.settings {
            sudoku::forget_puzzle(settings);
        }
        self.puzzle = None;
    }
}

pub(crate) fn begin(deal: &Deal) -> Result<Box<dyn Rules>, ApiError> {
    let (seats, starts_at) = (deal.players.len(), deal.starts_at);
    Ok(match &deal.setup {
        GameSetup::Sudoku(setup) => Box::new(sudoku::Race::new(setup, seats, starts_at)?),
        GameSetup::Territory(settings) => Box::new(territory::Duel::new(*settings, starts_at)),
        GameSetup::Match3(setup) => Box::new(match3::Race::new(setup, seats, starts_at)?),
    })
}

/// Reads a move back from its numbers, in the order of [`Move`]'s fields.
pub(crate) fn move_from_numbers(game: Game, numbers: &[u8]) -> Move {
    let number = |index: usize| numbers.get(index).copied();
    let position = |index: usize| Some([number(index)?, number(index + 1)?]);
    match game {
        Game::Sudoku | Game::Territory => Move { cell: number(0), value: number(1), ..Move::default() },
        Game::Match3 => Move { from: position(0), to: position(2), ..Move::default() },
    }
}

pub(crate) fn puzzle_summary(setup: &GameSetup) -> Option<(Difficulty, u32)> {
    let GameSetup::Sudoku(setup) = setup else { return None };
    Some((setup.difficulty, setup.givens.bytes().filter(|&digit| digit != b'0').count() as u32))
}

fn illegal_move(cause: impl std::fmt::Display) -> ApiError {
    ApiError::from_cause(protocol::ErrorCode::IllegalMove, cause)
}
