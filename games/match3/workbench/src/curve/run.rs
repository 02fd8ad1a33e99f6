//! Measuring a set of levels, one after another, as `m3lab curve` does.

use std::rc::Rc;

use js_sys::Date;
use match3::{BotKind, CSV_HEADER, Totals, csv_row};

use crate::level_file::LevelFile;
use crate::simulator::{Broken, measure};

#[derive(Clone, PartialEq)]
pub struct Plan {
    pub files: Rc<[LevelFile]>,
    pub bots: &'static [BotKind],
    pub games: u64,
    pub seed: u64,
}

#[derive(Clone, PartialEq)]
pub struct Row {
    /// An index into the plan's files.
    pub file: usize,
    pub bot: BotKind,
    pub totals: Totals,
    games_per_second: f64,
}

impl Plan {
    pub fn total_games(&self) -> u64 {
        (self.files.len() * self.bots.len()) as u64 * self.games
    }

    /// Calls `onrows` with all the rows so far, and `progress` with the games played.
    pub async fn run(&self, onrows: impl Fn(&[Row]), progress: impl Fn(u64)) -> Result<(), Broken> {
        let mut rows = Vec::new();
        for (file, LevelFile { level, .. }) in self.files.iter().enumerate() {
            for &bot in self.bots {
                let (started, before) = (Date::now(), rows.len() as u64 * self.games);
                let totals =
                    measure(level, bot, self.seed, self.games, |games| progress(before + games)).await?;
                let games_per_second = self.games as f64 * 1000.0 / (Date::now() - started).max(1.0);
                rows.push(Row { file, bot, totals, games_per_second });
                onrows(&rows);
            }
        }
        Ok(())
    }

    pub fn csv(&self, rows: &[Row]) -> String {
        let line = |row: &Row| {
            let stem = self.files[row.file].stem.as_deref().unwrap_or_default();
            format!("{},{:.0}\n", csv_row(stem, row.bot, &row.totals), row.games_per_second)
        };
        format!("{CSV_HEADER},runs_per_second\n{}", rows.iter().map(line).collect::<String>())
    }
}
