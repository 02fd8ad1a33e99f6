//! An attempt that outlasts a reload, is the same in every tab, and whose win goes into the records.

use std::rc::Rc;

use kit::routes;
use match3::Status;
use yew::Reducible;

use super::attempt::{Action, Attempt, History};
use super::games::KeptGames;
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

    /// Whether the page may go on with a kept game.
    fn allow(self, kept: &History) -> bool {
        !self.bot_plays && self.seed.is_none_or(|seed| seed == kept.seed)
    }
}

pub struct KeptAttempt {
    pub attempt: Rc<Attempt>,
    pub options: Options,
    file: Rc<LevelFile>,
}

pub enum Change {
    Act(Action),
    /// Another tab has changed the kept games.
    CatchUp,
}

impl KeptAttempt {
    pub fn open(file: LevelFile, options: Options) -> Self {
        KeptGames::import_tab_game();
        let games = KeptGames::load();
        let kept = games.find(&file.text).map(|history| Attempt::resume(file.level.clone(), history));
        let unfinished = kept.filter(|attempt| attempt.game.status() == Status::Playing);
        let has_unfinished = unfinished.is_some();
        let attempt = unfinished.filter(|attempt| options.allow(&attempt.history)).unwrap_or_else(|| {
            Attempt::new(file.level.clone(), options.seed.unwrap_or_else(fresh_seed), options.bot_plays)
        });
        let opened = Self { attempt: attempt.into(), options, file: file.into() };
        // Looking at another deal does not cost the game under way. Only a move in it does.
        if !has_unfinished {
            opened.store();
        }
        opened
    }

    fn with(&self, attempt: Rc<Attempt>) -> Rc<Self> {
        Rc::new(Self { attempt, options: self.options, file: self.file.clone() })
    }

    fn act(&self, action: Action) -> Rc<Self> {
        let next = self.with(self.attempt.clone().reduce(action));
        if next.attempt.history != self.attempt.history {
            next.store();
        }
        next
    }

    fn catch_up(self: Rc<Self>) -> Rc<Self> {
        match KeptGames::load().find(&self.file.text) {
            Some(kept) if self.options.allow(kept) && *kept != self.attempt.history => {
                self.with(Attempt::resume(self.file.level.clone(), kept).into())
            }
            _ => self,
        }
    }

    fn store(&self) {
        // The bot's demonstration must not replace a person's game.
        if !self.options.bot_plays {
            KeptGames::keep(&self.file.text, &self.attempt.history);
        }
        if let (Some(id), Some(record)) = (&self.file.stem, Record::earned_by(&self.attempt)) {
            Records::slot().update(|records: &mut Records| records.add(id, record));
        }
    }
}

impl Reducible for KeptAttempt {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        match change {
            Change::Act(action) => self.act(action),
            Change::CatchUp => self.catch_up(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_same_deal_goes_on_and_never_for_the_bot() {
        let kept = History { seed: 9, ..History::default() };
        let seeded = |seed: u64| Options { seed: Some(seed), bot_plays: false };
        assert!(Options::default().allow(&kept));
        assert!(seeded(9).allow(&kept));
        assert!(!seeded(10).allow(&kept));
        assert!(!Options { seed: None, bot_plays: true }.allow(&kept));
    }
}
