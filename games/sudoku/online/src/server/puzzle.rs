//! Generating puzzles, and reading and grading imported ones.

use protocol::{ApiError, ErrorCode};
use serde::{Deserialize, Serialize};
use sudoku::{Grid, Puzzle, Unsolvable, read_puzzles};

use crate::difficulty::Difficulty;

/// A puzzle with its solution, both as 81 digits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolvedPuzzle {
    pub difficulty: Difficulty,
    pub givens: String,
    pub solution: String,
}

impl SolvedPuzzle {
    pub fn generate(difficulty: Difficulty, seed: u64) -> Self {
        Puzzle::generate(difficulty.into(), seed).into()
    }

    /// Refuses the grade that only imported puzzles have.
    pub fn generatable(difficulty: Difficulty) -> Result<Difficulty, ApiError> {
        if Difficulty::GENERATED.contains(&difficulty) {
            return Ok(difficulty);
        }
        Err(ApiError::invalid("difficulty", "must be easy, medium, hard or expert"))
    }

    /// `index` picks one puzzle of several in the file.
    pub fn import(file: &[u8], index: Option<u32>) -> Result<Self, ApiError> {
        let grids =
            read_puzzles(file).map_err(|cause| ApiError::from_cause(ErrorCode::UnreadablePuzzle, cause))?;
        let last = grids.len().saturating_sub(1);
        if index.is_none() && last > 0 {
            let detail =
                format!("This text holds {} puzzles. Choose one with index, from 0 to {last}.", grids.len());
            return Err(ApiError::new(ErrorCode::SeveralPuzzles, detail));
        }
        let Some(givens) = grids.get(index.unwrap_or(0) as usize) else {
            return Err(ApiError::invalid("index", format!("must be from 0 to {last}")));
        };
        let puzzle = Puzzle::from_givens(*givens).map_err(|cause| {
            let code = match cause {
                Unsolvable::NoSolution => ErrorCode::NoSolution,
                Unsolvable::ManySolutions => ErrorCode::ManySolutions,
                Unsolvable::Undecided => ErrorCode::UnreadablePuzzle,
            };
            ApiError::from_cause(code, cause)
        })?;
        if givens.blank_count() == 0 {
            let detail = "This grid is already full, so there is nothing to play.";
            return Err(ApiError::new(ErrorCode::UnreadablePuzzle, detail));
        }
        Ok(puzzle.into())
    }
}

impl From<Puzzle> for SolvedPuzzle {
    fn from(Puzzle { givens, solution, grade }: Puzzle) -> Self {
        Self { difficulty: grade.into(), givens: givens.to_string(), solution: solution.to_string() }
    }
}

pub(super) fn read_grid(digits: &str) -> Result<Grid, ApiError> {
    digits.parse().map_err(|_| ApiError::invalid("puzzle_id", "names a damaged puzzle"))
}
