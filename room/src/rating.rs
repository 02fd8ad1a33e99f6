pub const STARTING_RATING: i32 = 1200;
const K: f64 = 32.0;

/// Each player's Elo change, from `(rating, place)` pairs: every opponent counts as a game of its own, and
/// the games are averaged.
pub(crate) fn changes(players: &[(i32, u8)]) -> Vec<i32> {
    let opponents = players.len().saturating_sub(1).max(1) as f64;
    let change = |&(mine, my_place): &(i32, u8)| {
        // Meeting oneself is a draw between equals, which adds nothing.
        let surprise: f64 = players
            .iter()
            .map(|&(theirs, their_place)| {
                let expected = 1.0 / (1.0 + 10f64.powf(f64::from(theirs - mine) / 400.0));
                let scored = f64::from(their_place.cmp(&my_place) as i8 + 1) / 2.0;
                scored - expected
            })
            .sum();
        (K * surprise / opponents).round() as i32
    };
    players.iter().map(change).collect()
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
