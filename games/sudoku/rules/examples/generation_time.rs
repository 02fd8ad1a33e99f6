//! Prints how long generating a puzzle takes at each grade.

use std::time::{Duration, Instant};

use sudoku::{Grade, Puzzle};

const PUZZLES: usize = 2_000;

fn main() {
    for grade in [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert] {
        let mut times: Vec<Duration> = (0..PUZZLES as u64).map(|seed| time(grade, seed)).collect();
        times.sort();
        let [median, slow, slowest] = [PUZZLES / 2, PUZZLES * 99 / 100, PUZZLES - 1].map(|rank| times[rank]);
        println!("{grade:?}: median {median:.2?}, 99th percentile {slow:.2?}, slowest {slowest:.2?}");
    }
}

fn time(grade: Grade, seed: u64) -> Duration {
    let start = Instant::now();
    let puzzle = Puzzle::generate(grade, seed);
    let elapsed = start.elapsed();
    assert_eq!(Puzzle::from_givens(puzzle.givens).map(|puzzle| puzzle.grade), Ok(grade));
    elapsed
}
