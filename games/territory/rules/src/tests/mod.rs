//! Tests of the rules. They live inside the crate because they set up positions directly.

mod rules;

use crate::{Cell, Position};

/// How many random cases a test tries: `usual`, unless `PROPTEST_CASES` says otherwise.
fn cases(usual: u64) -> u64 {
    std::env::var("PROPTEST_CASES").map_or(usual, |asked| asked.parse().expect("PROPTEST_CASES is a number"))
}

fn cell(index: u8) -> Cell {
    Cell::new(index).unwrap()
}

/// Each layer is 81 digits: 0, 1 or 2.
fn position(pieces: &str, territory: &str, turns_taken: u8) -> Position {
    let layer = |text: &str| {
        [b'1', b'2'].map(|owner| {
            (0..).zip(text.bytes()).filter(|mark| mark.1 == owner).map(|mark| cell(mark.0).bit()).sum()
        })
    };
    Position { pieces: layer(pieces), territory: layer(territory), turns_taken }
}
