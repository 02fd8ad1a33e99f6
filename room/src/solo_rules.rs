//! What a game can offer someone who is alone. Each is optional: see `Game::RACE` and `Game::DAILY`.

use protocol::{ApiError, BotLevel, DailyMeasure, GameData};

/// A race gives each player a board of their own, on which nobody else has any effect. So it can go on after one
/// has finished, be run against recordings, and be continued alone.
pub struct RaceRules<Setup, Move> {
    pub puzzle: fn(&Setup) -> Result<PuzzleFacts, ApiError>,
    /// The terms of a race against those who played this setup. Their moves must still be legal.
    pub against_ghosts: fn(Setup) -> Setup,
    /// Terms on which a player who did not finish can go on, and those of their moves that are to stand.
    pub continued: Rewrite<Position<Setup, Move>>,
    /// The same puzzle in a form that a neighbour cannot copy from, given a seed.
    pub disguised: Option<Disguise<Setup>>,
}

type Disguise<Setup> = fn(Setup, u64) -> Result<Setup, ApiError>;
type Rewrite<T> = fn(T) -> Result<T, ApiError>;

/// One player's board, as the way to it.
pub struct Position<Setup, Move> {
    pub setup: Setup,
    pub moves: Vec<Move>,
}

pub struct PuzzleFacts {
    /// The same for all setups with this puzzle, whatever their limits.
    pub identity: String,
    /// The weakest players whom it suits. `None` if it is never to be offered to a stranger.
    pub suits: Option<BotLevel>,
    /// As `Game::most_moves`.
    pub most_moves: u32,
}

/// A `day` counts from 1 January 1970, in UTC.
pub struct DailyRules<Setup> {
    pub terms: DailyTerms,
    /// Called once for a day, by an object that can take its time.
    pub deal: fn(day: u64, seed: u64) -> Result<Setup, ApiError>,
}

#[derive(Clone, Copy)]
pub struct DailyTerms {
    pub measure: DailyMeasure,
    /// It takes the second seat.
    pub opponent: Option<BotLevel>,
    /// What may be said of a day's puzzle before it is played.
    pub details: fn(day: u64) -> GameData,
}
