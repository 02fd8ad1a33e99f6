//! What a curve measures, in the order of `m3lab curve`, and its CSV.

use std::rc::Rc;

use catalogue::t;
use match3::{BotKind, CSV_HEADER, Tester, Totals};

use crate::level_file::LevelFile;
use crate::simulator::Games;

#[derive(Clone, PartialEq)]
pub struct Plan {
    pub files: Rc<[LevelFile]>,
    pub bots: Vec<Tester>,
    /// For each level and bot.
    pub games: u64,
    pub first_seed: u64,
}

/// How one bot did on one level.
#[derive(Clone, PartialEq)]
pub struct Row {
    /// An index into the plan's files.
    pub file: usize,
    pub bot: Tester,
    pub totals: Totals,
    pub elapsed_ms: f64,
}

impl Plan {
    /// For each row, the index of its file and the games to play.
    pub fn measurements(&self) -> impl Iterator<Item = (usize, Games)> {
        let games = |bot: Tester| Games { bot, first_seed: self.first_seed, count: self.games };
        (0..self.files.len()).flat_map(move |file| self.bots.iter().map(move |&bot| (file, games(bot))))
    }

    pub fn row_count(&self) -> usize {
        self.files.len() * self.bots.len()
    }

    pub fn total_games(&self) -> u64 {
        self.row_count() as u64 * self.games
    }

    pub fn csv(&self, rows: &[Row]) -> String {
        let mut csv = format!("{CSV_HEADER},runs_per_second\n");
        for row in rows {
            let stem = self.files[row.file].stem.as_deref().unwrap_or_default();
            let games_per_second = self.games as f64 * 1000.0 / row.elapsed_ms.max(1.0);
            csv += &format!("{},{games_per_second:.0}\n", row.bot.csv_row(stem, &row.totals));
        }
        csv
    }
}

pub fn bot_name(bot: impl Into<Tester>) -> &'static str {
    match bot.into() {
        Tester::BuiltIn(BotKind::Random) => t!("bot.random"),
        Tester::BuiltIn(BotKind::Greedy) => t!("bot.greedy"),
        Tester::BuiltIn(BotKind::Expert) => t!("bot.expert"),
        _ => t!("bot.fitted"),
    }
}

#[cfg(test)]
mod tests {
    use match3::{SIMULATE_GAMES, WinRange};

    use super::*;
    use crate::simulator::FIRST_SEED;

    fn builtin_curve(bots: &[BotKind], games: u64) -> (Plan, Vec<Row>) {
        let plan = Plan {
            files: LevelFile::builtins().into(),
            bots: bots.iter().map(|&bot| bot.into()).collect(),
            games,
            first_seed: FIRST_SEED,
        };
        let measure = |(file, Games { bot, first_seed, count }): (usize, Games)| {
            let totals = bot.simulate(&plan.files[file].level, first_seed, count);
            Row { file, bot, totals, elapsed_ms: 20.0 }
        };
        let rows = plan.measurements().map(measure).collect();
        (plan, rows)
    }

    #[test]
    fn the_usual_curve_finds_every_built_in_level_in_its_band() {
        let (plan, rows) = builtin_curve(&[BotKind::Greedy], SIMULATE_GAMES);
        assert_eq!(rows.len(), 12);
        for row in rows {
            let file = &plan.files[row.file];
            let band = WinRange::from(file.level.band().unwrap());
            assert!(band.contains(row.totals.win_rate()), "{}", file.title());
        }
    }

    #[test]
    fn the_csv_goes_level_by_level_and_ends_each_row_in_its_speed() {
        let (plan, rows) = builtin_curve(&[BotKind::Greedy, BotKind::Random], 2);
        let csv = plan.csv(&rows);
        let lines: Vec<&str> = csv.lines().collect();
        assert_eq!(lines.len(), 1 + plan.row_count());
        let starts = ["01-warm-up,greedy,2,", "01-warm-up,random,2,", "02-lift-off,greedy,2,"];
        for (line, start) in lines[1..].iter().zip(starts) {
            assert!(line.starts_with(start) && line.ends_with(",100"), "{line}");
        }
    }
}
