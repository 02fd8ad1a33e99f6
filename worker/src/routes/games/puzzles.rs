//! Sudoku puzzles on their own, and solo matches on them.

use protocol::{ApiError, ErrorCode, GameData};
use room::{
    SoloDeal,
    time::{Millis, iso8601},
};
use sudoku_online::{
    Puzzle,
    server::{SoloTerms, SolvedPuzzle},
};

use crate::{
    db::puzzles::StoredPuzzle,
    failure::Fallible,
    http::Call,
    ids::new_id,
    objects::puzzle,
    platform::now,
    reply::{self, Reply},
};

pub async fn create(call: &Call) -> Reply {
    let account = call.account().await?;
    let difficulty = SolvedPuzzle::generatable(call.query_choice("difficulty")?)?;
    call.limit_new_puzzle(&account.id).await?;
    store(call, &puzzle::generate(&call.env, difficulty).await?, true).await
}

pub async fn import(call: &Call) -> Reply {
    let account = call.account().await?;
    let index = call.query_number("index", 0..=u32::MAX)?;
    call.limit_new_puzzle(&account.id).await?;
    store(call, &puzzle::import(&call.env, &call.body, index).await?, false).await
}

async fn store(call: &Call, puzzle: &SolvedPuzzle, is_generated: bool) -> Reply {
    let id = new_id();
    let created_at = now();
    call.db()?.add_puzzle(&id, puzzle, is_generated, created_at).await?;
    reply::created(&without_solution(id, puzzle, created_at))
}

pub async fn show(call: &Call) -> Reply {
    call.account().await?;
    let id = call.parameter("id")?;
    let StoredPuzzle { puzzle, created_at, .. } = stored(call, id).await?;
    reply::ok(&without_solution(id.to_owned(), &puzzle, created_at))
}

/// What a lobby or a tournament keeps of a puzzle.
pub async fn brought(call: &Call, id: &str) -> Fallible<GameData> {
    Ok(GameData::of(&stored(call, id).await?.puzzle))
}

async fn stored(call: &Call, id: &str) -> Fallible<StoredPuzzle> {
    let missing =
        || ApiError::new(ErrorCode::NotFound, "No puzzle has that id.").in_field("puzzle_id").into();
    call.db()?.puzzle(id).await?.ok_or_else(missing)
}

fn without_solution(id: String, puzzle: &SolvedPuzzle, created_at: Millis) -> Puzzle {
    let givens = puzzle.givens.bytes().map(|digit| digit.saturating_sub(b'0')).collect();
    Puzzle { id, difficulty: puzzle.difficulty, givens, created_at: iso8601(created_at) }
}

/// A solo match on a stored puzzle.
pub async fn deal_solo(call: &Call, puzzle_id: &str, is_practice: bool) -> Fallible<SoloDeal> {
    let stored = stored(call, puzzle_id).await?;
    let has_daily_shares = call.config().has_daily_shares()?;
    let terms = if is_practice { SoloTerms::Practice { has_daily_shares } } else { SoloTerms::Timed };
    let is_brought = stored.is_brought();
    Ok(terms.deal(stored.puzzle, is_brought, call.config().rooms()?)?)
}
