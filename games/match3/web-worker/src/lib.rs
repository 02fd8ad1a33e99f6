//! Match-3's simulator, as the Web Worker of the level editor and the difficulty curve.

use match3::{BotKind, Level, Totals, simulate};
use serde::{Deserialize, Serialize};
use web_worker::Job;

/// Lets a bot play a batch of games.
pub struct Simulate;

/// Games of one level, with seeds that count up.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Batch {
    /// The text of a level file.
    pub level: String,
    pub bot: BotKind,
    pub first_seed: u64,
    pub games: u64,
}

impl Job for Simulate {
    const GAME: &'static str = "match3";

    type Request = Batch;
    /// `None` if the level is not valid.
    type Reply = Option<Totals>;

    fn run(batch: Batch) -> Option<Totals> {
        let level = Level::parse(&batch.level).ok()?;
        Some(simulate(&level, batch.bot, batch.first_seed, batch.games))
    }
}
