//! Sudoku puzzles on their own, and solo matches on them.

use protocol::{ApiError, BoardState, ErrorCode, MatchId, Mode, Puzzle, SoloMatch, SoloRequest, User};
use room::{
    Solo, SolvedPuzzle,
    time::{Millis, from_seconds, iso8601},
};

use crate::{
    failure::Fallible,
    http::{
        Call,
        reply::{self, Reply},
    },
    ids::{new_id, new_match_id, new_room_id},
    objects::{
        puzzle,
        room::{RoomCall, RoomHandle},
    },
    platform::now,
};

pub async fn create(call: &Call) -> Reply {
    let account = call.account().await?;
    let difficulty = SolvedPuzzle::generatable(call.query_choice("difficulty")?)?;
    call.limit_new_puzzle(&account.id).await?;
    store(call, &puzzle::generate(&call.env, difficulty).await?).await
}

pub async fn import(call: &Call) -> Reply {
    let account = call.account().await?;
    let index = call.query_number("index", 0..=u32::MAX)?;
    call.limit_new_puzzle(&account.id).await?;
    store(call, &puzzle::import(&call.env, &call.body, index).await?).await
}

async fn store(call: &Call, puzzle: &SolvedPuzzle) -> Reply {
    let (id, created_at) = (new_id(), now());
    call.db()?.add_puzzle(&id, puzzle, created_at).await?;
    reply::created(&without_solution(id, puzzle, created_at))
}

pub async fn show(call: &Call) -> Reply {
    call.claims()?;
    let (puzzle, created_at) = stored(call, &call.parameter).await?;
    reply::ok(&without_solution(call.parameter.clone(), &puzzle, created_at))
}

pub async fn stored(call: &Call, id: &str) -> Fallible<(SolvedPuzzle, Millis)> {
    let missing =
        || ApiError::new(ErrorCode::NotFound, "No puzzle has that id.").in_field("puzzle_id").into();
    call.db()?.puzzle(id).await?.ok_or_else(missing)
}

fn without_solution(id: String, puzzle: &SolvedPuzzle, created_at: Millis) -> Puzzle {
    let givens = puzzle.givens.bytes().map(|digit| digit.saturating_sub(b'0')).collect();
    Puzzle { id, difficulty: puzzle.difficulty, givens, created_at: iso8601(created_at) }
}

pub async fn start_solo(call: &Call) -> Reply {
    let account = call.account().await?;
    let SoloRequest { puzzle_id, mode, practice } = call.json()?;
    let (puzzle, _) = stored(call, &puzzle_id).await?;
    call.limit_new_room(&account.id).await?;
    let terms = if practice == Some(true) { Solo::Practice } else { Solo::Timed };
    let opened = open_solo(call, account.public(), puzzle, terms, new_match_id(&new_room_id())).await?;
    reply::created(&SoloMatch { puzzle_id: Some(puzzle_id), mode: mode.unwrap_or_default(), ..opened })
}

/// Opening the same match again changes nothing.
pub async fn open_solo(
    call: &Call,
    player: User,
    puzzle: SolvedPuzzle,
    terms: Solo,
    match_id: MatchId,
) -> Fallible<SoloMatch> {
    let room = RoomHandle::of_match(&call.env, &match_id)?;
    call.db()?.add_unlisted_room(&room.id, now()).await?;
    let state: BoardState =
        room.ask(&RoomCall::OpenSolo { id: room.id.clone(), match_id, player, puzzle, terms }).await?;
    let started_at = iso8601(from_seconds(state.started_at));
    Ok(SoloMatch {
        id: state.match_id,
        puzzle_id: None,
        mode: Mode::Casual,
        status: state.status,
        started_at,
    })
}
