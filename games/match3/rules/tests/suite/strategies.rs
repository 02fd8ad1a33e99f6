//! Random levels for the property tests.

use match3::{Band, Draft, Fill, Goal, GoalKind, Level, Tile};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The same cases on every run. `PROPTEST_CASES` asks for more.
pub fn config(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |asked| asked.parse().unwrap());
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// `calm` weighs plain cells against all the other kinds.
fn tile(colors: u8, calm: u32) -> impl Strategy<Value = Tile> {
    let fill =
        prop_oneof![3 => Just(Fill::Random), 1 => Just(Fill::Empty), 3 => (0..colors).prop_map(Fill::Color)];
    let open = (fill, 0..=2u8, 0..=2u8).prop_map(|(fill, grass, ice)| Tile::Open {
        fill,
        grass,
        ice: if fill == Fill::Empty { 0 } else { ice },
    });
    prop_oneof![calm => Just(Tile::BARE), 6 => open, 1 => Just(Tile::Hole), 2 => (1..=2u8).prop_map(Tile::Box)]
}

/// Valid levels of every size, from nearly bare to crowded, with a goal for each thing that can be counted.
pub fn level() -> impl Strategy<Value = Level> {
    let side = || prop_oneof![4 => 1..=12usize, 1 => Just(8), 1 => Just(12)];
    let board = (side(), side(), 3..=6u8, 1..40u32).prop_flat_map(|(width, height, colors, calm)| {
        (Just(colors), prop::collection::vec(prop::collection::vec(tile(colors, calm), width), height))
    });
    let band = prop::option::of((0..50u8, 50..=100u8).prop_map(|(low, high)| Band { low, high }));
    (board, "\\PC{0,12}", 1..=12u32, band, 1..150u32).prop_filter_map(
        "too few cells",
        |((colors, grid), name, moves, band, target)| {
            let mut draft = Draft { name, moves, band, colors, goals: Vec::new(), grid };
            let color_goals =
                [0, colors - 1].map(|color| Goal { kind: GoalKind::Color, color: Some(color), target });
            let obstacle_goals = GoalKind::ALL.into_iter().filter_map(|kind| {
                Some(Goal {
                    kind,
                    color: None,
                    target: draft.supply(kind).filter(|&supply| supply > 0)?.min(target),
                })
            });
            draft.goals = color_goals.into_iter().chain(obstacle_goals).collect();
            draft.to_level().ok()
        },
    )
}
