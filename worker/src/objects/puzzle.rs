//! Generates Sudoku puzzles, and reads and grades imported ones.

use serde::{Deserialize, Serialize};
use sudoku_online::{Difficulty, server::SolvedPuzzle};
use worker::{DurableObject, Env, Request, Response, State, durable_object};

use super::transport::{self, Address, Call};
use crate::{failure::Fallible, platform::random_u64, reply};

#[derive(Serialize, Deserialize)]
enum PuzzleCall {
    Generate(Difficulty),
    Import { file: Vec<u8>, index: Option<u32> },
}

impl Call for PuzzleCall {
    fn is_repeatable(&self) -> bool {
        true
    }
}

pub async fn generate(env: &Env, difficulty: Difficulty) -> Fallible<SolvedPuzzle> {
    Address::any(env, "PUZZLES").ask(&PuzzleCall::Generate(difficulty)).await
}

/// `index` picks one puzzle of several in the file.
pub async fn import(env: &Env, file: &[u8], index: Option<u32>) -> Fallible<SolvedPuzzle> {
    Address::any(env, "PUZZLES").ask(&PuzzleCall::Import { file: file.to_vec(), index }).await
}

#[durable_object(fetch)]
pub struct PuzzleObject;

impl DurableObject for PuzzleObject {
    fn new(_state: State, _env: Env) -> Self {
        Self
    }

    async fn fetch(&self, request: Request) -> worker::Result<Response> {
        transport::answer("puzzles", request, async |call| match call {
            PuzzleCall::Generate(difficulty) => reply::ok(&SolvedPuzzle::generate(difficulty, random_u64())),
            PuzzleCall::Import { file, index } => reply::ok(&SolvedPuzzle::import(&file, index)?),
        })
        .await
    }
}
