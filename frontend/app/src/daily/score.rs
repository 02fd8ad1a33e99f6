//! A daily's score in words.

use catalogue::t;
use kit::format;
use protocol::DailyMeasure;

pub fn heading(measure: DailyMeasure) -> &'static str {
    match measure {
        DailyMeasure::Time => t!("daily.time"),
        DailyMeasure::Moves => t!("daily.moves"),
        DailyMeasure::Margin => t!("daily.margin"),
    }
}

/// For under its heading.
pub fn figure(measure: DailyMeasure, score: i32) -> String {
    match measure {
        DailyMeasure::Time => format::clock(score.unsigned_abs() / 1_000),
        DailyMeasure::Moves => score.to_string(),
        DailyMeasure::Margin => format::signed(score),
    }
}

/// It gives nothing of the puzzle away, so it can be shared.
pub fn sentence(measure: DailyMeasure, score: i32) -> String {
    let count = score.unsigned_abs();
    match (measure, score) {
        (DailyMeasure::Time, _) => t!("daily.solved", time = figure(measure, score)),
        (DailyMeasure::Moves, _) => t!("daily.won_in", count),
        (DailyMeasure::Margin, 1..) => t!("daily.won_by", count),
        (DailyMeasure::Margin, 0) => t!("daily.drawn").to_owned(),
        (DailyMeasure::Margin, _) => t!("daily.lost_by", count),
    }
}
