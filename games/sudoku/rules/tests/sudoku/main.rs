//! The crate through its public interface, as one test program.

mod bots;
#[path = "../common/mod.rs"]
mod common;
mod drills;
mod hints;
mod ordinary_forms;
mod puzzles;
mod reading;

use sudoku::{Grade, Grid};

const GENERATED_GRADES: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];

/// One solution, which the techniques cannot reach.
const BEYOND: &str = "400009703009000060050000010004076000720100650001200000070040002000020070000500040";

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

/// How many random cases a test tries: `usual`, unless `PROPTEST_CASES` says otherwise.
fn cases(usual: u64) -> u64 {
    std::env::var("PROPTEST_CASES").map_or(usual, |asked| asked.parse().expect("PROPTEST_CASES is a number"))
}
