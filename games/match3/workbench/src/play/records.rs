//! The best results on the built-in levels, kept on this device.

use std::collections::BTreeMap;

use catalogue::t;
use kit::storage::Slot;
use match3::{Status, builtin_levels};
use match3_board::art;
use match3_online::packs::stars_for;
use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::attempt::Attempt;

const MOST_STARS: u8 = 3;
/// The colour whose piece is a star.
const STAR_COLOR: u8 = 2;

/// By level id. Only levels that were won have one.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Records(BTreeMap<String, Record>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub stars: u8,
    pub score: u64,
}

impl Records {
    pub fn slot() -> Slot {
        Slot::device("match3-records", 1)
    }

    pub fn load() -> Self {
        Self::slot().load().unwrap_or_default()
    }

    /// The most stars and the best score are kept, even if they come from different games.
    pub fn add(&mut self, id: &str, record: Record) {
        let best = self.0.entry(id.to_owned()).or_default();
        best.stars = best.stars.max(record.stars);
        best.score = best.score.max(record.score);
    }

    pub fn get(&self, id: &str) -> Option<Record> {
        self.0.get(id).copied()
    }

    /// The first level not yet won, or else the last.
    pub fn next_level(&self) -> Option<&'static str> {
        let levels = builtin_levels();
        let unbeaten = levels.iter().find(|level| self.get(level.id).is_none());
        unbeaten.or(levels.last()).map(|level| level.id)
    }
}

impl Record {
    /// Only a win without the bot's help earns one.
    pub fn earned_by(attempt: &Attempt) -> Option<Self> {
        let end = attempt.game.snapshot();
        let is_earned = end.status == Status::Won && !attempt.history.bot_helped;
        is_earned.then(|| Self { stars: stars_for(end.moves_left, attempt.level.moves()), score: end.score })
    }
}

pub fn stars(earned: u8) -> Html {
    html! {
        <span class="level-stars" role="img" aria-label={t!("levels.stars", earned, most = MOST_STARS)}>
            for star in 1..=MOST_STARS {
                <svg key={star} class={classes!((star <= earned).then_some("earned"))} viewBox="0 0 100 100">
                    <path d={art::gem(STAR_COLOR).shape} />
                </svg>
            }
        </span>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::attempt::tests::{played_by_bot, played_by_hints, warm_up};

    #[test]
    fn sparing_a_tenth_and_a_quarter_of_the_moves_earns_a_star_each() {
        assert_eq!([0, 1, 2, 4, 5, 19].map(|moves_left| stars_for(moves_left, 20)), [1, 1, 2, 2, 3, 3]);
    }

    #[test]
    fn hints_are_free_but_the_bots_win_earns_nothing() {
        assert_eq!(Record::earned_by(&warm_up()), None);
        let own = played_by_hints(warm_up());
        assert_eq!(Record::earned_by(&own).map(|record| record.score), Some(own.game.snapshot().score));
        let bots = played_by_bot(warm_up());
        assert_eq!((bots.game.status(), Record::earned_by(&bots)), (Status::Won, None));
    }

    #[test]
    fn the_best_of_each_figure_is_kept() {
        let mut records = Records::default();
        records.add("level", Record { stars: 3, score: 100 });
        records.add("level", Record { stars: 1, score: 200 });
        assert_eq!(records.get("level"), Some(Record { stars: 3, score: 200 }));
    }

    #[test]
    fn the_next_level_is_the_first_not_won_or_else_the_last() {
        let mut records = Records::default();
        for level in builtin_levels() {
            assert_eq!(records.next_level(), Some(level.id));
            records.add(level.id, Record::default());
        }
        assert_eq!(records.next_level(), Some("12-summit"));
    }
}
