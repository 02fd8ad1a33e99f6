//! An attempt that outlasts a reload, and whose win goes into the records.

use std::rc::Rc;

use kit::routes;
use kit::storage::Slot;
use match3::Status;
use serde::{Deserialize, Serialize};
use yew::Reducible;

use super::attempt::{Action, Attempt, History};
use super::records::{Record, Records};
use super::table::fresh_seed;
use crate::level_file::LevelFile;

/// What the address asks of a game.
#[derive(Clone, Copy, Default)]
pub struct Options {
    /// `?seed=N`
    pub seed: Option<u64>,
    /// `?auto=1`
    pub bot_plays: bool,
}

impl Options {
    pub fn of_address() -> Self {
        Self {
            seed: routes::query("seed").and_then(|seed| seed.parse().ok()),
            bot_plays: routes::query("auto").is_some_and(|value| value == "1"),
        }
    }
}

/// The game under way in this tab.
#[derive(Serialize, Deserialize)]
struct Unfinished {
    level: String,
    history: History,
}

impl Unfinished {
    fn slot() -> Slot {
        Slot::tab("match3-game", 1)
    }

    fn is_wanted(&self, level_text: &str, options: Options) -> bool {
        let is_same_deal = options.seed.is_none_or(|seed| seed == self.history.seed);
        self.level == level_text && is_same_deal && !options.bot_plays
    }
}

pub struct KeptAttempt {
    pub attempt: Rc<Attempt>,
    pub options: Options,
    file: Rc<LevelFile>,
}

impl KeptAttempt {
    pub fn open(file: LevelFile, options: Options) -> Self {
        let level = file.level.clone();
        let attempt = match Unfinished::slot().load::<Unfinished>() {
            Some(unfinished) if unfinished.is_wanted(&file.text, options) => {
                Attempt::resume(level, &unfinished.history)
            }
            _ => Attempt::new(level, options.seed.unwrap_or_else(fresh_seed), options.bot_plays),
        };
        let opened = Self { attempt: attempt.into(), options, file: file.into() };
        opened.store();
        opened
    }

    fn store(&self) {
        if self.attempt.game.status() == Status::Playing {
            let history = self.attempt.history.clone();
            Unfinished::slot().save(&Unfinished { level: self.file.text.clone(), history });
        } else {
            Unfinished::slot().clear();
        }
        if let (Some(id), Some(record)) = (&self.file.stem, Record::earned_by(&self.attempt)) {
            let mut records = Records::load();
            records.add(id, record);
            records.save();
        }
    }
}

impl Reducible for KeptAttempt {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let attempt = self.attempt.clone().reduce(action);
        let next = Self { attempt, options: self.options, file: self.file.clone() };
        if next.attempt.history != self.attempt.history {
            next.store();
        }
        next.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_same_level_and_deal_go_on_and_never_for_the_bot() {
        let unfinished =
            Unfinished { level: "A".to_owned(), history: History { seed: 9, ..History::default() } };
        let seeded = |seed: u64| Options { seed: Some(seed), bot_plays: false };
        assert!(unfinished.is_wanted("A", Options::default()));
        assert!(unfinished.is_wanted("A", seeded(9)));
        assert!(!unfinished.is_wanted("A", seeded(10)));
        assert!(!unfinished.is_wanted("B", Options::default()));
        assert!(!unfinished.is_wanted("A", Options { seed: None, bot_plays: true }));
    }
}
