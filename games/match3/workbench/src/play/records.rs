//! The best results on the built-in levels, kept on this device.

use std::collections::BTreeMap;

use match3::{Level, Snapshot, builtin_levels};
use serde::{Deserialize, Serialize};
use ui::storage::Slot;
use yew::prelude::*;

/// By level id. Only levels that were won have one.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Records(BTreeMap<String, Record>);

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub stars: u8,
    pub score: u64,
}

impl Records {
    fn slot() -> Slot {
        Slot::device("match3-records", 1)
    }

    pub fn load() -> Self {
        Self::slot().load().unwrap_or_default()
    }

    pub fn add(id: &str, Record { stars, score }: Record) {
        let mut records = Self::load();
        let best = records.0.entry(id.to_owned()).or_default();
        *best = Record { stars: stars.max(best.stars), score: score.max(best.score) };
        Self::slot().save(&records);
    }

    pub fn get(&self, id: &str) -> Option<Record> {
        self.0.get(id).copied()
    }

    /// The first level not yet won, or else the last.
    pub fn next_level(&self) -> Option<&'static str> {
        let mut ids = builtin_levels().iter().map(|level| level.id);
        ids.clone().find(|id| self.get(id).is_none()).or(ids.next_back())
    }
}

impl Record {
    /// A win earns a star, and one more each for sparing a tenth and a quarter of the moves.
    pub fn of_win(level: &Level, end: &Snapshot) -> Self {
        let spared = [10, 4].into_iter().filter(|share| end.moves_left * share >= level.moves()).count();
        Self { stars: 1 + spared as u8, score: end.score }
    }
}

pub fn stars(earned: u8) -> Html {
    let star = |number| {
        html! {
            <svg class={classes!((number <= earned).then_some("earned"))} viewBox="0 0 100 100">
                <path d={match3_board::art::gem(2).shape} />
            </svg>
        }
    };
    html! { <span class="stars" role="img" aria-label={format!("{earned} of 3 stars")}>{ for (1..=3).map(star) }</span> }
}
