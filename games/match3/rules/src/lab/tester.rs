//! Whichever bot a level is measured with.

use std::fmt;

use super::simulate::simulate_fitted;
use super::{Totals, csv, simulate};
use crate::{BotKind, FittedBot, Level};

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Tester {
    BuiltIn(BotKind),
    Fitted(FittedBot),
}

impl Tester {
    /// The one that bands are for, unless the designer chooses another.
    pub const USUAL: Self = Self::BuiltIn(BotKind::Greedy);

    pub fn name(self) -> &'static str {
        match self {
            Self::BuiltIn(kind) => kind.name(),
            Self::Fitted(_) => "fitted",
        }
    }

    /// As [`simulate`].
    pub fn simulate(self, level: &Level, first_seed: u64, games: u64) -> Totals {
        match self {
            Self::BuiltIn(kind) => simulate(level, kind, first_seed, games),
            Self::Fitted(bot) => simulate_fitted(level, &bot, first_seed, games),
        }
    }

    /// As [`csv_row`](super::csv_row).
    pub fn csv_row(self, level: &str, totals: &Totals) -> String {
        csv::row(level, self.name(), totals)
    }
}

impl From<BotKind> for Tester {
    fn from(kind: BotKind) -> Self {
        Self::BuiltIn(kind)
    }
}

impl fmt::Display for Tester {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
