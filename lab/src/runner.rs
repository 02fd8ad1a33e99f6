//! Playing games on all threads, with a progress bar.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use match3::{Level, Tester, Totals};
use rayon::prelude::*;

use crate::args::Games;
use crate::failure::Failure;
use crate::report::printable;

/// Games handed to a thread at a time. More of them hide the set-up better.
const BATCH: RangeInclusive<u32> = 20..=125;
/// Batches grow only while each thread still gets this many, so that threads finish together.
const BATCHES_PER_THREAD: u32 = 8;
/// A measurement that is over sooner than this shows no progress bar.
const PATIENCE: Duration = Duration::from_millis(150);

pub struct Measurement {
    pub totals: Totals,
    pub runs_per_second: f64,
}

/// Runs `work` with a pool of threads for [`measure`] to use.
pub fn with_threads<T: Send>(threads: Option<u16>, work: impl FnOnce() -> T + Send) -> Result<T, Failure> {
    let pool =
        rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0).into()).use_current_thread().build();
    let pool = pool.map_err(|error| Failure::Usage(format!("cannot start that many threads: {error}")))?;
    Ok(pool.install(work))
}

pub fn measure(label: &str, level: &Level, bot: Tester, games: &Games) -> Measurement {
    // indicatif draws on standard error, and only if that is a terminal.
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len} games, {eta} left");
    let bar = ProgressBar::new(games.runs.into())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_prefix(printable(format_args!("{label} {bot}")));
    let played = AtomicU64::new(0);
    let start = Instant::now();

    let share = games.runs / rayon::current_num_threads() as u32;
    let batch_size = (share / BATCHES_PER_THREAD).clamp(*BATCH.start(), *BATCH.end());
    let play_batch = |batch: u32| {
        let first = batch * batch_size;
        let count = batch_size.min(games.runs - first).into();
        let totals = bot.simulate(level, games.seed.wrapping_add(first.into()), count);
        let so_far = played.fetch_add(count, Ordering::Relaxed) + count;
        if start.elapsed() > PATIENCE {
            bar.set_position(so_far);
        }
        totals
    };
    let batches = (0..games.runs.div_ceil(batch_size)).into_par_iter().with_max_len(1);
    let totals = batches.map(play_batch).reduce(Totals::default, |mut all, more| {
        all.merge(&more);
        all
    });
    bar.finish_and_clear();
    Measurement { totals, runs_per_second: f64::from(games.runs) / start.elapsed().as_secs_f64().max(1e-9) }
}
