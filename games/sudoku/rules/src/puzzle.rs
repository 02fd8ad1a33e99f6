//! Givens with exactly one solution.

use crate::{Grade, Grid, generator, solver};

/// A puzzle with its only solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub givens: Grid,
    pub solution: Grid,
    pub grade: Grade,
}

/// Why some givens are not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolvable {
    #[error("This puzzle has no solution. Check it for a mistyped digit.")]
    NoSolution,
    #[error("This puzzle has more than one solution. Check it for a missing digit.")]
    ManySolutions,
    /// The search reached its limit of work before it could tell.
    #[error("This puzzle takes too long to check. Check it for a mistyped or missing digit.")]
    Undecided,
}

impl Puzzle {
    /// A puzzle of exactly this grade, the same for a seed on every platform. [`Grade::Beyond`] gives an
    /// expert puzzle.
    pub fn generate(grade: Grade, seed: u64) -> Self {
        generator::generate(grade, seed)
    }

    /// Solves and grades `givens`.
    pub fn from_givens(givens: Grid) -> Result<Self, Unsolvable> {
        let solution = solver::solve(&givens)?;
        Ok(Self { givens, solution, grade: Grade::of(&givens) })
    }
}
