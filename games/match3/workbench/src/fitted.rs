//! The bot that was last fitted on this device, which the editor and a pack's curve can measure with.

use kit::storage::Slot;
use match3::{FittedBot, Tester};
use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct KeptBot {
    pub bot: FittedBot,
    /// Of the pack whose players it was fitted to.
    pub title: String,
    pub is_in_use: bool,
}

impl KeptBot {
    fn slot() -> Slot {
        Slot::device("match3-fitted-bot", 1)
    }

    pub fn load() -> Option<Self> {
        Self::slot().load()
    }

    pub fn keep(&self) {
        Self::slot().save(self);
    }

    /// The bot that this device holds levels' bands against.
    pub fn chosen_tester() -> Tester {
        Self::load().as_ref().map_or(Tester::USUAL, Self::tester)
    }

    pub fn tester(&self) -> Tester {
        if self.is_in_use { Tester::Fitted(self.bot) } else { Tester::USUAL }
    }
}
