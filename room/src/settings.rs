use std::{fmt::Display, ops::RangeInclusive};

use protocol::{ApiError, Game, Mode, SettingsRequest};
use serde::{Deserialize, Serialize};

use crate::{Limits, SolvedPuzzle, games::Choice};

const DEFAULT_TIME_LIMIT_MIN: f64 = 10.0;
const MAX_TIME_LIMIT_MIN: f64 = 25.0;

/// A lobby's settings, known to be valid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub(crate) mode: Mode,
    pub(crate) countdown_s: u8,
    pub(crate) choice: Choice,
}

impl Settings {
    /// `puzzle` is the one that the request's `puzzle_id` names.
    pub fn new(
        request: &SettingsRequest,
        puzzle: Option<SolvedPuzzle>,
        limits: &Limits,
    ) -> Result<Self, ApiError> {
        Self::resolve(None, request, puzzle, limits)
    }

    pub(crate) fn resolve(
        current: Option<&Self>,
        request: &SettingsRequest,
        puzzle: Option<SolvedPuzzle>,
        limits: &Limits,
    ) -> Result<Self, ApiError> {
        let game = request.game.or(current.map(Self::game)).unwrap_or_default();
        let mode = request.mode.or(current.map(|settings| settings.mode)).unwrap_or_default();
        let countdown_s = request.countdown_s.or(current.map(|settings| settings.countdown_s)).unwrap_or(0);
        let wish = Wish { request, mode, limits };
        Ok(Self {
            mode,
            countdown_s: within("countdown_s", countdown_s, 0..=10)?,
            choice: Choice::resolve(game, current.map(|settings| &settings.choice), &wish, puzzle)?,
        })
    }

    pub(crate) fn game(&self) -> Game {
        self.choice.settings.game()
    }
}

/// What a game is told when it is asked for its settings.
pub(crate) struct Wish<'a> {
    pub request: &'a SettingsRequest,
    pub mode: Mode,
    limits: &'a Limits,
}

impl Wish<'_> {
    pub fn time_limit_min(&self, current: Option<f64>) -> Result<f64, ApiError> {
        let shortest = self.limits.min_time_limit_min.min(MAX_TIME_LIMIT_MIN);
        match self.request.time_limit_min {
            Some(minutes) => within("time_limit_min", minutes, shortest..=MAX_TIME_LIMIT_MIN),
            None => Ok(current.unwrap_or(DEFAULT_TIME_LIMIT_MIN.max(shortest))),
        }
    }
}

pub(crate) fn within<T: PartialOrd + Display>(
    field: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<T, ApiError> {
    if range.contains(&value) {
        return Ok(value);
    }
    Err(ApiError::invalid(field, format!("must be from {} to {}", range.start(), range.end())))
}
