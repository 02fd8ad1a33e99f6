//! The bots' ratings. The built-in bots' are fixed, so that the scale cannot drift.

use protocol::{BotLevel, Outcome, UserId};
use serde::Deserialize;

use crate::{
    archive::ArchivedMatch,
    bots::BOT_LEVELS,
    deal::Arranger,
    rating::{self, STARTING_RATING},
    time::{DAY, Millis},
};

pub fn anchor(level: BotLevel) -> i32 {
    match level {
        BotLevel::Easy => 800,
        BotLevel::Medium => 1200,
        BotLevel::Hard => 1600,
    }
}

/// Where a bot account stands in one game.
#[derive(Clone, Copy, Deserialize)]
pub struct Footing {
    pub rating: i32,
    pub matches: usize,
    pub played_at: Millis,
}

impl Default for Footing {
    fn default() -> Self {
        Self { rating: STARTING_RATING, matches: 0, played_at: 0 }
    }
}

impl Footing {
    /// The built-in bot that challenges it now: each in turn for a newcomer, and later the nearest after a day's rest.
    pub fn next_challenger(self, now: Millis) -> Option<BotLevel> {
        let nearest = BOT_LEVELS.into_iter().min_by_key(|&level| anchor(level).abs_diff(self.rating));
        BOT_LEVELS.get(self.matches).copied().or(nearest.filter(|_| self.played_at + DAY <= now))
    }
}

/// What a match did to one bot account.
#[derive(Debug, PartialEq)]
pub struct Climb {
    pub user_id: UserId,
    pub change: i32,
    pub outcome: Outcome,
}

/// Whether it decides a ladder match, which the first game of a pair does not.
pub fn counts(archive: &ArchivedMatch) -> bool {
    matches!(archive.arranger, Some(Arranger::Ladder(_))) && archive.result.next_match_id.is_none()
}

/// For a match that [`counts`].
pub fn climbs(archive: &ArchivedMatch, rating_of: impl Fn(&UserId) -> i32) -> Vec<Climb> {
    let places = &archive.result.places;
    let level_in = |index: usize| archive.players.get(index).and_then(|player| player.bot_level);
    let rated: Vec<(i32, u8)> = places
        .iter()
        .map(|place| {
            (level_in(place.seat.index()).map_or_else(|| rating_of(&place.user_id), anchor), place.place)
        })
        .collect();
    let changes = places.iter().zip(rating::changes(&rated));
    changes
        .filter(|(place, _)| level_in(place.seat.index()).is_none())
        .map(|(place, change)| Climb { user_id: place.user_id.clone(), change, outcome: place.result })
        .collect()
}
