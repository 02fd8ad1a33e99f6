//! Sudoku on one's own: timed, as practice, or as the daily puzzle.

use protocol::{ApiError, GameData, GameTypes, Mode, SettingsRequest};
use room::{Game, MatchSize, RoomConfig, Settings, SettingsUpdate, SoloDeal, time::Millis};

use super::{
    puzzle::SolvedPuzzle,
    race::{MOST_BLANKS, SudokuRace, mistakes_allowed, race_setup},
};
use crate::{difficulty::Difficulty, game::Sudoku, settings::SudokuSettingsChange};

const DAILY_TIME_LIMIT_S: f64 = 3600.0;
/// Every move that a match could have is set aside from a daily share until it ends, and people leave practice unfinished.
const SHARED_PRACTICE_MISTAKE_LIMIT: u8 = 200;

#[derive(Clone, Copy, Debug)]
pub enum SoloTerms {
    /// A race's default limits.
    Timed,
    Practice {
        has_daily_shares: bool,
    },
    /// No hints, and hidden from others while the puzzle counts.
    Daily {
        counts_until: Millis,
    },
}

impl SoloTerms {
    pub fn deal(self, puzzle: SolvedPuzzle, config: RoomConfig) -> Result<SoloDeal, ApiError> {
        let request = SettingsRequest { game: Some(Sudoku::ID), ..SettingsRequest::default() };
        let settings = Settings::new(&request, Some(&GameData::of(&puzzle)), config)?;
        let race_defaults = SudokuRace::configure(SettingsUpdate {
            current: None,
            change: SudokuSettingsChange::default(),
            brought: None,
            mode: Mode::Casual,
            limits: config.limits,
        })?;

        let mut setup = race_setup(&race_defaults, puzzle);
        let mut sealed_until = None;
        match self {
            Self::Timed => setup.hints_allowed = true,
            Self::Practice { has_daily_shares } => {
                setup.hints_allowed = true;
                setup.time_limit_s = None;
                setup.mistake_limit = None;
                setup.practice_mistake_limit = has_daily_shares.then_some(SHARED_PRACTICE_MISTAKE_LIMIT);
            }
            Self::Daily { counts_until } => {
                setup.time_limit_s = Some(DAILY_TIME_LIMIT_S);
                sealed_until = Some(counts_until);
            }
        }
        let size = MatchSize {
            most_moves: MOST_BLANKS + mistakes_allowed(&setup),
            most_bot_moves: 0,
            has_turn_clock: false,
        };
        Ok(SoloDeal { settings, setup: GameData::of(&setup), sealed_until, size })
    }
}

/// The week gets harder from Monday to Sunday. `day` counts from 1 January 1970, which was a Thursday.
pub fn daily_difficulty(day: u64) -> Difficulty {
    use Difficulty::*;
    let days_since_monday = (day + 3) % 7;
    [Easy, Medium, Medium, Medium, Hard, Hard, Expert][days_since_monday as usize]
}
