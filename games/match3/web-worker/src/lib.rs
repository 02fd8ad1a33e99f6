//! Match-3's bots, as the Web Worker of the level editor, the difficulty curve, a pack's report and a review.

use match3::{Fit, FitError, Game, Improvement, Level, Move, Plays, Tester, Totals, fit, improve};
use serde::{Deserialize, Serialize};
use web_worker::Job;

/// Lets a bot play a batch of games.
pub struct Simulate;

/// Games of one level, with seeds that count up.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    /// The text of a level file.
    pub level: String,
    pub bot: Tester,
    pub first_seed: u64,
    pub games: u64,
}

impl Job for Simulate {
    const GAME: &'static str = "match3";
    const NAME: &'static str = "simulate";

    type Request = Batch;
    /// `None` if the level is not valid.
    type Reply = Option<Totals>;

    fn run(batch: Batch) -> Option<Totals> {
        let level = Level::parse(&batch.level).ok()?;
        Some(batch.bot.simulate(&level, batch.first_seed, batch.games))
    }
}

/// Fits a bot to a pack's players.
pub struct FitBot;

impl Job for FitBot {
    const GAME: &'static str = "match3";
    const NAME: &'static str = "fit";

    type Request = Plays;
    type Reply = Result<Fit, FitError>;

    fn run(plays: Plays) -> Self::Reply {
        fit(&plays)
    }
}

/// Asks the expert bot about each of one player's moves.
pub struct ReviewMoves;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayedGame {
    pub level: String,
    pub seed: u64,
    pub moves: Vec<Move>,
}

impl Job for ReviewMoves {
    const GAME: &'static str = "match3";
    const NAME: &'static str = "review";

    type Request = PlayedGame;
    /// One for each move. `None` if the level or a move is not valid.
    type Reply = Option<Vec<Option<Improvement>>>;

    fn run(PlayedGame { level, seed, moves }: PlayedGame) -> Self::Reply {
        let mut game = Game::new(&Level::parse(&level).ok()?, seed);
        let review = |played: Move| {
            let improvement = improve(&game, played);
            game.play(played).ok().map(|_| improvement)
        };
        moves.into_iter().map(review).collect()
    }
}
