//! The crate through its public interface, as one test program.

mod bots;
mod hints;
mod puzzles;
mod reading;
mod reference;

use sudoku::{Grade, Grid};

const GENERATED_GRADES: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];

/// One solution, which the techniques cannot reach.
const BEYOND: &str = "400009703009000060050000010004076000720100650001200000070040002000020070000500040";

fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}
