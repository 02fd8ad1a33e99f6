//! Starting a solo match and going to it, as a new guest if need be.

use kit::failure::Result;
use kit::storage::Slot;
use kit::{api, routes, session};
use protocol::MatchId;
use sudoku_online::{Difficulty, Puzzle, SoloMatch, SoloRequest};

use crate::paths;

pub async fn daily() -> Result<()> {
    session::ensure(None).await?;
    let started: SoloMatch = api::post("/api/daily").json().await?;
    routes::go(&paths::solo_match(&started.id));
    Ok(())
}

pub async fn fresh_practice(difficulty: Difficulty) -> Result<()> {
    session::ensure(None).await?;
    let puzzle = api::post(format!("/api/puzzles?difficulty={}", difficulty.id())).json().await?;
    practice(puzzle).await
}

pub async fn practice(puzzle: Puzzle) -> Result<()> {
    let request = SoloRequest { puzzle_id: puzzle.id, mode: None, practice: Some(true) };
    let started: SoloMatch = api::post("/api/matches").body(&request).json().await?;
    latest_practice_slot().save(&started.id);
    routes::go(&paths::solo_match(&started.id));
    Ok(())
}

/// The practice game last started on this device.
pub fn latest_practice() -> Option<MatchId> {
    latest_practice_slot().load()
}

pub fn latest_practice_slot() -> Slot {
    Slot::device("sudoku-practice", 1)
}
