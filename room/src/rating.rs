use std::cmp::Ordering;

use protocol::User;
use serde::{Deserialize, Serialize};

pub const STARTING_RATING: i32 = 1200;
const K: f64 = 32.0;

/// A user as the database has them now, with their rating in the game to be played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatedUser {
    pub user: User,
    pub rating: i32,
}

/// Each player's Elo change, from `(rating, place)` pairs: every opponent counts as a game of its own, and
/// the games are averaged.
pub(crate) fn changes(players: &[(i32, u8)]) -> Vec<i32> {
    let opponents = players.len().saturating_sub(1).max(1) as f64;
    let change = |&player: &(i32, u8)| {
        // Meeting oneself is a draw between equals, which adds nothing.
        let total: f64 = players.iter().map(|&other| surprise(player, other)).sum();
        (K * total / opponents).round() as i32
    };
    players.iter().map(change).collect()
}

/// How much better a player did against one opponent than their ratings predicted.
fn surprise((rating, place): (i32, u8), (their_rating, their_place): (i32, u8)) -> f64 {
    let expected = 1.0 / (1.0 + 10f64.powf(f64::from(their_rating - rating) / 400.0));
    let scored = match place.cmp(&their_place) {
        Ordering::Less => 1.0,
        Ordering::Equal => 0.5,
        Ordering::Greater => 0.0,
    };
    scored - expected
}

#[cfg(test)]
mod tests {
    use super::changes;

    #[test]
    fn worked_examples() {
        assert_eq!(changes(&[(1200, 1), (1200, 2)]), [16, -16]);
        assert_eq!(changes(&[(1200, 1), (1400, 2)]), [24, -24]);
        assert_eq!(changes(&[(1400, 1), (1200, 2)]), [8, -8]);
        assert_eq!(changes(&[(1200, 1), (1400, 1)]), [8, -8]);
        assert_eq!(changes(&[(1200, 1), (1200, 2), (1200, 3)]), [16, 0, -16]);
        assert_eq!(changes(&[(1200, 1), (1200, 2), (1200, 3), (1200, 4)]), [16, 5, -5, -16]);
        assert_eq!(changes(&[(1200, 1), (1200, 1), (1200, 3), (1200, 4)]), [11, 11, -5, -16]);
        assert_eq!(changes(&[(1000, 1), (1200, 2), (1400, 3), (1600, 4)]), [28, 10, -10, -28]);
    }
}
