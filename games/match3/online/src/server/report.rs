//! A pack's report, from the sums that are kept for each version of a level.

use match3::Level;
use serde::Deserialize;

use super::packs::PublishedLevel;
use crate::packs::{LevelReport, PackReport};

/// The normal distribution has 95% within this many standard deviations.
const Z: f64 = 1.96;

/// The fields are as in [`LevelReport`], but these are sums.
#[derive(Clone, Default, Deserialize)]
pub struct VersionSums {
    version: String,
    /// As it was last played.
    text: String,
    plays: u64,
    wins: u64,
    given_up: u64,
    moves_left: u64,
    players: u64,
    winners: u64,
    standing: Vec<u64>,
    missing: Vec<u64>,
}

/// `played` has the latest first.
pub fn report(id: String, title: String, levels: &[PublishedLevel], played: &[VersionSums]) -> PackReport {
    let current = |level: &PublishedLevel| {
        let sums = played.iter().find(|sums| sums.version == level.version).cloned().unwrap_or_default();
        LevelReport {
            bot_win_rate: mean(level.bot_wins, level.bot_games),
            bot_games: level.bot_games,
            ..figures(VersionSums { version: level.version.clone(), text: level.text.clone(), ..sums })
        }
    };
    let earlier = played.iter().filter(|sums| levels.iter().all(|level| level.version != sums.version));
    PackReport {
        id,
        title,
        levels: levels.iter().map(current).collect(),
        earlier: earlier.cloned().map(figures).collect(),
    }
}

fn figures(sums: VersionSums) -> LevelReport {
    let VersionSums { version, text, plays, wins, given_up, moves_left, players, winners, standing, missing } =
        sums;
    let level = Level::parse(&text).ok();
    let win_rate = mean(wins, plays);
    LevelReport {
        version,
        title: level.as_ref().map(|level| level.name().to_owned()).unwrap_or_default(),
        text,
        plays,
        wins,
        given_up,
        win_rate,
        interval: win_rate.map(|rate| wilson_interval(rate, plays as f64)),
        band: level.and_then(|level| level.band()).map(|band| [band.low, band.high]),
        bot_win_rate: None,
        bot_games: 0,
        moves_left: mean(moves_left, wins),
        players,
        stopped_here: players.saturating_sub(winners),
        standing,
        missing,
    }
}

fn mean(total: u64, count: u64) -> Option<f64> {
    (count > 0).then(|| total as f64 / count as f64)
}

/// Unlike one from the standard error, it stays wide when a few plays were all won or all lost.
fn wilson_interval(rate: f64, plays: f64) -> [f64; 2] {
    let pull = Z * Z / plays;
    let reach = Z * ((rate * (1.0 - rate) + pull / 4.0) / plays).sqrt();
    [-reach, reach].map(|offset| ((rate + pull / 2.0 + offset) / (1.0 + pull)).clamp(0.0, 1.0))
}
