//! A report as CSV, a row for each version of a level.

use match3::csv_cell;
use match3_online::packs::{LevelReport, PackReport};

use super::bots::BotRates;

const HEADER: &str = "level,title,version,players,stopped_here,plays,wins,given_up,win_rate,win_rate_low,win_rate_high,\
                      band_low,band_high,random_win_rate,greedy_win_rate,expert_win_rate,avg_moves_left_when_won";

/// The mark tells a spreadsheet that it is UTF-8. An earlier version has no number.
pub fn of(report: &PackReport, rates: &BotRates) -> String {
    let current = (1..).zip(&report.levels).map(|(number, level)| row(Some(number), level, rates));
    let earlier = report.earlier.iter().map(|level| row(None, level, rates));
    format!("\u{feff}{HEADER}\n{}", current.chain(earlier).collect::<String>())
}

fn row(number: Option<u32>, level: &LevelReport, rates: &BotRates) -> String {
    let LevelReport { version, players, stopped_here, plays, wins, given_up, .. } = level;
    let [low, high] = [0, 1].map(|end| level.interval.map(|interval| interval[end]));
    let [band_low, band_high] = [0, 1].map(|end| level.band.map(|band| f64::from(band[end]) / 100.0));
    let [random, greedy, expert] = rates.of(level);
    let figures = [level.win_rate, low, high, band_low, band_high, random, greedy, expert, level.moves_left];
    format!(
        "{},{},{version},{players},{stopped_here},{plays},{wins},{given_up},{}\n",
        number.map(|number| number.to_string()).unwrap_or_default(),
        csv_cell(&level.title),
        figures.map(|figure| figure.map(|figure| format!("{figure:.4}")).unwrap_or_default()).join(","),
    )
}
