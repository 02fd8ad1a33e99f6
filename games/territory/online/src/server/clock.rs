//! The turn clock: in seconds, in days, or none.

use protocol::{ApiError, Mode};
use room::{
    input::within,
    time::{DAY, Millis, SECOND},
};

use crate::settings::{TerritorySettings, TerritorySettingsChange};

/// In a ranked or a quick match, somebody who walks away must not hold the other up for ever.
pub const USUAL_TURN_LIMIT_S: u16 = 60;

pub fn updated(
    current: TerritorySettings,
    change: TerritorySettingsChange,
    mode: Mode,
) -> Result<TerritorySettings, ApiError> {
    let (seconds, days) = match (change.turn_limit_s, change.turn_limit_days) {
        (Some(Some(_)), Some(Some(_))) => {
            return Err(ApiError::invalid("turn_limit_days", "cannot be given together with turn_limit_s"));
        }
        (_, Some(Some(days))) => (None, Some(within("turn_limit_days", days, 0.00001..=7.0)?)),
        (Some(Some(seconds)), _) => (Some(within("turn_limit_s", seconds, 5..=600)?), None),
        (Some(None), _) if mode == Mode::Ranked => {
            return Err(ApiError::invalid("turn_limit_s", "is needed in a ranked match"));
        }
        (Some(None), _) => (None, None),
        (None, Some(None)) => (current.turn_limit_s, None),
        (None, None) => (current.turn_limit_s, current.turn_limit_days),
    };
    let needs_clock = mode == Mode::Ranked && days.is_none();
    Ok(TerritorySettings {
        turn_limit_s: seconds.or(needs_clock.then_some(USUAL_TURN_LIMIT_S)),
        turn_limit_days: days,
    })
}

pub fn slow_turn(settings: &TerritorySettings) -> Option<Millis> {
    settings.turn_limit_days.map(|days| (days * DAY as f64).round() as Millis)
}

pub fn turn(settings: &TerritorySettings) -> Option<Millis> {
    slow_turn(settings).or(settings.turn_limit_s.map(|seconds| Millis::from(seconds) * SECOND))
}
