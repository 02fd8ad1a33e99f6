//! A chosen puzzle, played alone with hints.

use protocol::{ApiError, GameData, Mode};
use room::{Game, Listing, RoomConfig, SettingsUpdate, SoloDeal};

use super::{
    puzzle::SolvedPuzzle,
    race::{SudokuRace, race_setup},
    solo::without_limits,
};
use crate::{race::SudokuSetup, settings::SudokuSettingsChange};

#[derive(Clone, Copy, Debug)]
pub enum SoloTerms {
    /// A race's default limits.
    Timed,
    Practice {
        has_daily_shares: bool,
    },
}

impl SoloTerms {
    pub fn deal(
        self,
        puzzle: SolvedPuzzle,
        is_brought: bool,
        config: RoomConfig,
    ) -> Result<SoloDeal, ApiError> {
        let race_defaults = SudokuRace::configure(SettingsUpdate {
            kept: None,
            current: None,
            change: SudokuSettingsChange::default(),
            brought: None,
            mode: Mode::Casual,
            limits: config.limits,
        })?;
        let timed = SudokuSetup { hints_allowed: true, ..race_setup(&race_defaults, puzzle) };
        let setup = match self {
            Self::Timed => timed,
            Self::Practice { has_daily_shares: true } => without_limits(timed),
            Self::Practice { has_daily_shares: false } => {
                SudokuSetup { practice_mistake_limit: None, ..without_limits(timed) }
            }
        };
        SoloDeal::on_setup(Listing::of::<SudokuRace>(), GameData::of(&setup), is_brought, config)
    }
}
