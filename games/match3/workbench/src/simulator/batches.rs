//! Sharing a measurement's games out among workers.

use match3::{BotKind, Level, SIMULATE_GAMES, Tester};
use match3_web_worker::Batch;

pub const FIRST_SEED: u64 = 1;
/// Small, since one game of a huge level can take seconds.
const SMALL_BATCH: u64 = 8;
/// Up to so many cells times moves, a simple bot plays a usual measurement in a moment.
const SHORT_GAME: u32 = 3000;
/// Batches are sized to take this long: messages then cost little, and progress still moves.
const BATCH_MS: f64 = 40.0;
const FASTEST_GROWTH: f64 = 32.0;

/// The games that a level is measured by. Their seeds count up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Games {
    pub bot: Tester,
    pub first_seed: u64,
    pub count: u64,
}

impl Games {
    /// Those that `m3lab check` plays, so that a level in its band here passes there.
    pub fn check(bot: Tester) -> Self {
        Self { bot, first_seed: FIRST_SEED, count: SIMULATE_GAMES }
    }
}

/// The games that no worker has taken yet.
pub struct Batches {
    level: String,
    left: Games,
    workers: u64,
}

impl Batches {
    pub fn new(level: &Level, games: Games, workers: u64) -> Self {
        Self { level: level.to_string(), left: games, workers }
    }

    /// Up to `size` games. Near the end a batch is smaller, so that the workers finish together.
    pub fn take(&mut self, size: u64) -> Option<Batch> {
        let Games { bot, first_seed, count } = self.left;
        if count == 0 {
            return None;
        }
        let fair_share = count.div_ceil(self.workers).max(SMALL_BATCH);
        let games = size.min(fair_share).min(count);
        self.left = Games { bot, first_seed: first_seed.wrapping_add(games), count: count - games };
        Some(Batch { level: self.level.clone(), bot, first_seed, games })
    }
}

/// Between two batches a worker waits for the page, so games that are sure to be quick go in one. Three colours can
/// cascade almost without end.
pub fn first_size(level: &Level, bot: Tester) -> u64 {
    let is_short = u32::from(level.width()) * u32::from(level.height()) * level.moves() <= SHORT_GAME;
    let is_simple = matches!(bot, Tester::BuiltIn(BotKind::Random | BotKind::Greedy));
    if is_short && is_simple && level.draft().colors > 3 { SIMULATE_GAMES } else { SMALL_BATCH }
}

/// The size of a worker's next batch, when its last one had `games` and took `elapsed_ms`.
pub fn next_size(games: u64, elapsed_ms: f64) -> u64 {
    let growth = (BATCH_MS / elapsed_ms.max(1.0)).min(FASTEST_GROWTH);
    (games as f64 * growth).ceil() as u64
}

#[cfg(test)]
mod tests {
    use match3::{Totals, builtin_levels};
    use match3_web_worker::Simulate;
    use web_worker::Job;

    use super::*;

    #[test]
    fn batches_add_up_to_the_whole_even_where_the_seeds_wrap_around() {
        let level = Level::parse(builtin_levels()[11].text).unwrap();
        let games = Games { bot: Tester::USUAL, first_seed: u64::MAX - 15, count: 100 };
        let whole = games.bot.simulate(&level, games.first_seed, games.count);
        for (workers, size) in [(1, 1), (1, 1000), (3, 7), (8, 1000)] {
            let mut batches = Batches::new(&level, games, workers);
            let mut totals = Totals::default();
            while let Some(batch) = batches.take(size) {
                totals.merge(&Simulate::run(batch).unwrap());
            }
            assert_eq!(totals, whole, "{workers} workers, batches of {size}");
        }
    }

    #[test]
    fn only_games_that_are_sure_to_be_quick_begin_with_a_large_batch() {
        let level = Level::parse(builtin_levels()[0].text).unwrap();
        assert_eq!(first_size(&level, Tester::USUAL), SIMULATE_GAMES);
        assert_eq!(first_size(&level, BotKind::Expert.into()), SMALL_BATCH);
        assert_eq!(first_size(&level.with_moves(999), Tester::USUAL), SMALL_BATCH);
    }

    #[test]
    fn batches_grow_when_quick_and_shrink_when_slow_but_never_to_nothing() {
        let sizes = [0.0, 20.0, 80.0, 60_000.0].map(|elapsed_ms| next_size(8, elapsed_ms));
        assert_eq!(sizes, [256, 16, 4, 1]);
    }
}
