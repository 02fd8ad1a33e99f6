//! Deals the dailies, generates Sudoku puzzles, reads and grades imported ones, and measures packs of levels.

use match3_online::server::packs::{self, PublishedLevel};
use protocol::GameId;
use room::daily::DailyDeal;
use serde::{Deserialize, Serialize};
use sudoku_online::{Difficulty, server::SolvedPuzzle};
use worker::{DurableObject, Env, Request, Response, State, durable_object};

use super::transport::{self, Address, Call};
use crate::{failure::Fallible, games::GAMES, platform::random_u64, reply};

#[derive(Serialize, Deserialize)]
enum PuzzleCall {
    DealDaily { game: GameId, day: u64 },
    Generate(Difficulty),
    Import { file: Vec<u8>, index: Option<u32> },
    MeasureLevels(Vec<String>),
}

impl Call for PuzzleCall {
    fn is_repeatable(&self) -> bool {
        true
    }
}

pub async fn deal_daily(env: &Env, game: GameId, day: u64) -> Fallible<DailyDeal> {
    Address::any(env, "PUZZLES").ask(&PuzzleCall::DealDaily { game, day }).await
}

pub async fn generate(env: &Env, difficulty: Difficulty) -> Fallible<SolvedPuzzle> {
    Address::any(env, "PUZZLES").ask(&PuzzleCall::Generate(difficulty)).await
}

/// `index` picks one puzzle of several in the file.
pub async fn import(env: &Env, file: &[u8], index: Option<u32>) -> Fallible<SolvedPuzzle> {
    Address::any(env, "PUZZLES").ask(&PuzzleCall::Import { file: file.to_vec(), index }).await
}

pub async fn measure_levels(env: &Env, texts: Vec<String>) -> Fallible<Vec<PublishedLevel>> {
    Address::any(env, "PUZZLES").ask(&PuzzleCall::MeasureLevels(texts)).await
}

#[durable_object(fetch)]
pub struct PuzzleObject;

impl DurableObject for PuzzleObject {
    fn new(_state: State, _env: Env) -> Self {
        Self
    }

    async fn fetch(&self, request: Request) -> worker::Result<Response> {
        transport::answer("puzzles", request, async |call| match call {
            PuzzleCall::DealDaily { game, day } => {
                let setup = GAMES.find(&game)?.deal_daily(day, random_u64())?;
                reply::ok(&DailyDeal { day, setup, bot_seed: random_u64() as u32 })
            }
            PuzzleCall::Generate(difficulty) => reply::ok(&SolvedPuzzle::generate(difficulty, random_u64())),
            PuzzleCall::Import { file, index } => reply::ok(&SolvedPuzzle::import(&file, index)?),
            PuzzleCall::MeasureLevels(texts) => reply::ok(&packs::checked_and_measured(&texts)?),
        })
        .await
    }
}
