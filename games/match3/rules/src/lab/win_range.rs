//! The win rates that tuning aims for.

use std::cmp::Ordering;
use std::fmt;

use crate::{Band, Level};

/// Win rates from `low` to `high` as fractions, both included. Unlike a [`Band`] it need not be in whole percents.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct WinRange {
    pub low: f64,
    pub high: f64,
}

impl WinRange {
    /// The level's band, or 45% to 75% if it has none.
    pub fn of(level: &Level) -> Self {
        level.band().unwrap_or(Band { low: 45, high: 75 }).into()
    }

    /// Whether a win rate is under the range (`Less`), in it (`Equal`) or over it (`Greater`).
    pub fn place(&self, rate: f64) -> Ordering {
        (rate > self.high).cmp(&(rate < self.low))
    }

    pub fn contains(&self, rate: f64) -> bool {
        self.place(rate).is_eq()
    }

    pub(super) fn distance(&self, rate: f64) -> f64 {
        (self.low - rate).max(rate - self.high).max(0.0)
    }
}

impl From<Band> for WinRange {
    fn from(band: Band) -> Self {
        Self { low: f64::from(band.low) / 100.0, high: f64::from(band.high) / 100.0 }
    }
}

impl fmt::Display for WinRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = |rate: f64| (rate * 10_000.0).round() / 100.0;
        write!(f, "{}-{}%", percent(self.low), percent(self.high))
    }
}
