//! What all dailies have in common: a day's deal, an attempt's score, and streaks. A day counts from 1970, in UTC.

use protocol::{DailyMeasure, EndReason, GameData, Place};
use serde::{Deserialize, Serialize};

use crate::archive::ArchivedMatch;

/// How many days back a daily can be played.
pub const DAYS_KEPT_OPEN: u64 = 366;

/// What everyone gets on one day.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DailyDeal {
    pub day: u64,
    pub setup: GameData,
    pub bot_seed: u32,
}

/// From 0 on Monday. Day 0 was a Thursday.
pub fn weekday(day: u64) -> usize {
    ((day + 3) % 7) as usize
}

/// `None` unless the attempt was seen through.
pub fn score(measure: DailyMeasure, archive: &ArchivedMatch, place: &Place) -> Option<i32> {
    match measure {
        DailyMeasure::Time => place.solve_time_ms?.try_into().ok(),
        DailyMeasure::Moves => place.solve_time_ms.and(archive.moves_made(place.seat).try_into().ok()),
        DailyMeasure::Margin => {
            let opponent = archive.result.places.iter().find(|other| other.seat != place.seat)?;
            (archive.result.reason == EndReason::Completed)
                .then(|| place.score as i32 - opponent.score as i32)
        }
    }
}

/// Turns a score into a number of which less is better, and back.
pub fn ranked(measure: DailyMeasure, score: i32) -> i32 {
    if measure == DailyMeasure::Margin { -score } else { score }
}

/// The current and the best run of `days`, which are distinct and in order. Today may be yet to come.
pub fn streaks(days: &[u64], today: u64) -> (u32, u32) {
    let runs = days.chunk_by(|day, next| day + 1 == *next);
    let current = runs.clone().next_back().filter(|run| run[run.len() - 1] + 1 >= today);
    (current.map_or(0, <[u64]>::len) as u32, runs.map(<[u64]>::len).max().unwrap_or(0) as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_lasts_through_today_and_ends_with_a_day_missed() {
        let days = [3, 4, 5, 6, 9, 10];
        assert_eq!([10, 11, 12].map(|today| streaks(&days, today)), [(2, 4), (2, 4), (0, 4)]);
        assert_eq!(streaks(&[], 10), (0, 0));
    }
}
