//! The tuner and the evolver, mostly on made-up win rates so that every branch is reached.

use std::convert::Infallible;

use match3::{
    BotKind, Evolution, GoalKind, Level, Mutation, Tile, TuneFailure, Tuning, WinRange, evolve, simulate,
    tune,
};
use pollster::block_on;

const BAND: WinRange = WinRange { low: 0.5, high: 0.6 };

fn level() -> Level {
    let header = "size 5 5\nmoves 10\ngoal grass 4\ngoal ice 2\ngoal box 3\ngoal color 0 16\ngrid\n";
    Level::parse(&format!("{header}# . . . .\n. . . . .\n. .G .G . .\n. . .I . .\nB . . . b")).unwrap()
}

fn tuned(rate: impl Fn(u32) -> f64) -> Tuning {
    block_on(tune(&level(), BAND, async |level| Ok::<_, Infallible>(rate(level.moves())))).unwrap()
}

fn evolved(range: WinRange, mut rate: impl FnMut(&Level) -> f64) -> Evolution {
    block_on(evolve(&level(), range, 1, async |level| Ok::<_, Infallible>(rate(level)))).unwrap()
}

#[test]
fn a_budget_on_the_edge_of_the_band_is_kept() {
    assert_eq!(tuned(|_| 0.6), Tuning { moves: Ok(10), measured: vec![(10, 0.6)] });
}

#[test]
fn the_tuner_bisects_then_looks_around_and_measures_each_budget_once() {
    let tuning = tuned(|moves| f64::from(moves) / 50.0);
    assert_eq!(tuning.moves, Ok(25));
    let budgets: Vec<u32> = tuning.measured.iter().map(|&(moves, _)| moves).collect();
    assert_eq!(budgets, [10, 60, 1, 30, 15, 23, 27, 25, 24, 26]);
}

#[test]
fn the_tuner_finds_a_fit_that_bisection_passes() {
    let rate = |moves| match moves {
        29 => 0.55,
        ..=30 => 0.1,
        _ => 0.9,
    };
    assert_eq!(tuned(rate).moves, Ok(29));
}

#[test]
fn the_tuner_says_why_nothing_fits() {
    assert_eq!(tuned(|_| 0.1).moves, Err(TuneFailure::TooHard));
    assert_eq!(tuned(|_| 0.9).moves, Err(TuneFailure::TooEasy));
    assert_eq!(tuned(|moves| if moves < 20 { 0.1 } else { 0.9 }).moves, Err(TuneFailure::BandSkipped));
}

#[test]
fn a_failed_measurement_ends_a_search() {
    assert_eq!(block_on(tune(&level(), BAND, async |_| Err("cancelled"))), Err("cancelled"));
    assert_eq!(block_on(evolve(&level(), BAND, 1, async |_| Err("cancelled"))), Err("cancelled"));
}

#[test]
fn the_evolver_keeps_goals_in_step_with_the_layout_and_stops_after_forty_steps() {
    for (rate, is_harder) in [(0.9, true), (0.1, false)] {
        let evolution = evolved(BAND, |_| rate);
        assert!(!evolution.in_band && evolution.steps.iter().all(|step| step.kept));
        assert!(evolution.steps.len() == 40 || !is_harder);
        assert_eq!(evolution.level.moves(), 10);
        for (goal, before) in evolution.level.goals().iter().zip(level().goals()) {
            assert_eq!(goal.target > before.target, is_harder, "{goal}");
            assert!(
                goal.kind == GoalKind::Color
                    || evolution.level.draft().supply(goal.kind) == Some(goal.target)
            );
        }
        for step in evolution.steps {
            match step.mutation {
                Mutation::Tile { at: [x, y], to: Tile::Hole, .. } => {
                    assert!(is_harder && (x % 4 == 0 || y % 4 == 0))
                }
                Mutation::Target { from, to, .. } => assert_eq!(from.abs_diff(to), (from / 8).max(1)),
                Mutation::Colors { from, to } => assert_eq!(to > from, is_harder),
                Mutation::Tile { from, .. } => assert!(from != Tile::Hole || !is_harder),
            }
        }
    }
}

#[test]
fn the_evolver_undoes_what_leads_away_from_the_band() {
    let evolution = evolved(BAND, |candidate| if *candidate == level() { 0.7 } else { 0.8 });
    assert_eq!((evolution.level, evolution.win_rate, evolution.steps.len()), (level(), 0.7, 40));
}

#[test]
fn the_evolver_brings_a_real_level_into_its_band() {
    let win_rate = |level: &Level| simulate(level, BotKind::Greedy, 1, 100).win_rate();
    let evolution = evolved(BAND, win_rate);
    assert!(evolution.in_band && !BAND.contains(evolution.win_rate_before));
    assert!(BAND.contains(win_rate(&evolution.level)));
}
