//! Sudoku on one's own: timed, as practice, or as the daily puzzle.

use protocol::{ApiError, GameData, GameTypes, Mode, SettingsRequest};
use room::{Game, RoomConfig, Settings, SettingsUpdate, SoloDeal, time::Millis};

use super::{
    puzzle::SolvedPuzzle,
    race::{SudokuRace, race_setup},
};
use crate::{difficulty::Difficulty, game::Sudoku, settings::SudokuSettingsChange};

const DAILY_TIME_LIMIT_S: f64 = 3600.0;

#[derive(Clone, Copy, Debug)]
pub enum SoloTerms {
    /// A race's default limits.
    Timed,
    Practice,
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
            Self::Practice => {
                setup.hints_allowed = true;
                setup.time_limit_s = None;
                setup.mistake_limit = None;
            }
            Self::Daily { counts_until } => {
                setup.time_limit_s = Some(DAILY_TIME_LIMIT_S);
                sealed_until = Some(counts_until);
            }
        }
        Ok(SoloDeal { settings, setup: GameData::of(&setup), sealed_until })
    }
}

/// The week gets harder from Monday to Sunday. `day` counts from 1 January 1970, which was a Thursday.
pub fn daily_difficulty(day: u64) -> Difficulty {
    use Difficulty::*;
    let days_since_monday = (day + 3) % 7;
    [Easy, Medium, Medium, Medium, Hard, Hard, Expert][days_since_monday as usize]
}
