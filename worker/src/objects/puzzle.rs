//! Generates puzzles, and reads and grades imported ones.

use protocol::{ApiError, Difficulty, ErrorCode};
use room::SolvedPuzzle;
use serde::{Deserialize, Serialize};
use sudoku::{Puzzle, Unsolvable, read_puzzles};
use worker::{DurableObject, Env, Request, Response, State, durable_object};

use crate::{failure::Fallible, http::reply, platform::random_u64};

#[derive(Serialize, Deserialize)]
enum PuzzleCall {
    Generate(Difficulty),
    Import { file: Vec<u8>, index: Option<u32> },
}

pub async fn generate(env: &Env, difficulty: Difficulty) -> Fallible<SolvedPuzzle> {
    super::ask(super::any_stub(env, "PUZZLES")?, &PuzzleCall::Generate(difficulty)).await
}

/// `index` picks one puzzle of several in the file.
pub async fn import(env: &Env, file: &[u8], index: Option<u32>) -> Fallible<SolvedPuzzle> {
    super::ask(super::any_stub(env, "PUZZLES")?, &PuzzleCall::Import { file: file.to_vec(), index }).await
}

#[durable_object(fetch)]
pub struct PuzzleObject;

impl DurableObject for PuzzleObject {
    fn new(_state: State, _env: Env) -> Self {
        Self
    }

    async fn fetch(&self, request: Request) -> worker::Result<Response> {
        super::answer("puzzles", request, async |call| match call {
            PuzzleCall::Generate(difficulty) => reply::ok(&SolvedPuzzle::generate(difficulty, random_u64())),
            PuzzleCall::Import { file, index } => reply::ok(&read(&file, index)?),
        })
        .await
    }
}

fn read(file: &[u8], index: Option<u32>) -> Result<SolvedPuzzle, ApiError> {
    let grids =
        read_puzzles(file).map_err(|cause| ApiError::from_cause(ErrorCode::UnreadablePuzzle, cause))?;
    let last = grids.len().saturating_sub(1);
    if index.is_none() && last > 0 {
        let detail =
            format!("This text holds {} puzzles. Choose one with index, from 0 to {last}.", grids.len());
        return Err(ApiError::new(ErrorCode::SeveralPuzzles, detail));
    }
    let givens = grids
        .get(index.unwrap_or(0) as usize)
        .ok_or_else(|| ApiError::invalid("index", format!("must be from 0 to {last}")))?;
    Puzzle::from_givens(*givens).map(SolvedPuzzle::from).map_err(|cause| {
        let code = match cause {
            Unsolvable::NoSolution => ErrorCode::NoSolution,
            Unsolvable::ManySolutions => ErrorCode::ManySolutions,
            Unsolvable::Undecided => ErrorCode::UnreadablePuzzle,
        };
        ApiError::from_cause(code, cause)
    })
}
