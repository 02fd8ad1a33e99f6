//! Sudoku puzzles on their own, and solo matches on them.

use protocol::{ApiError, BoardState, ErrorCode, GameData, MatchId, Mode, SettingsRequest, User};
use room::time::{Millis, from_seconds, iso8601};
use sudoku_online::{
    Puzzle, SoloMatch, SoloRequest, SudokuSettingsChange,
    server::{SoloTerms, SolvedPuzzle},
};

use crate::{
    failure::Fallible,
    http::Call,
    ids::{new_id, new_match_id, new_room_id},
    limits::{PaidSeat, Prepayment},
    objects::{
        ledger, puzzle,
        room_handle::{RoomCall, RoomHandle},
    },
    platform::now,
    reply::{self, Reply},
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
    let id = new_id();
    let created_at = now();
    call.db()?.add_puzzle(&id, puzzle, created_at).await?;
    reply::created(&without_solution(id, puzzle, created_at))
}

pub async fn show(call: &Call) -> Reply {
    call.account().await?;
    let id = call.parameter("id")?;
    let (puzzle, created_at) = stored(call, id).await?;
    reply::ok(&without_solution(id.to_owned(), &puzzle, created_at))
}

/// The puzzle that a settings request brings to a lobby, if it names one.
pub async fn brought_by(call: &Call, request: &SettingsRequest) -> Fallible<Option<GameData>> {
    let Ok(SudokuSettingsChange { puzzle_id: Some(id), .. }) = request.settings.read() else {
        return Ok(None);
    };
    let (puzzle, _) = stored(call, &id).await?;
    Ok(Some(GameData::of(&puzzle)))
}

async fn stored(call: &Call, id: &str) -> Fallible<(SolvedPuzzle, Millis)> {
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
    let SoloRequest { puzzle_id, practice, .. } = call.json()?;
    let (puzzle, _) = stored(call, &puzzle_id).await?;
    call.limit_new_room(&account.id).await?;
    let terms = match practice {
        Some(true) => SoloTerms::Practice { has_daily_shares: call.config().has_daily_shares()? },
        _ => SoloTerms::Timed,
    };
    let match_id = new_match_id(&new_room_id(call.config())?);
    let opened = open_solo(call, account.public(), puzzle, terms, match_id).await?;
    reply::created(&SoloMatch { puzzle_id: Some(puzzle_id), ..opened })
}

/// Opening the same match again changes nothing.
pub async fn open_solo(
    call: &Call,
    player: User,
    puzzle: SolvedPuzzle,
    terms: SoloTerms,
    match_id: MatchId,
) -> Fallible<SoloMatch> {
    let room = RoomHandle::of_match(&call.env, &match_id)?;
    let deal = terms.deal(puzzle, call.config().rooms()?)?;
    let seats = vec![PaidSeat::Person(player.id.clone())];
    ledger::pay_for_match(
        &call.env,
        &match_id,
        Prepayment { network: call.address(), size: deal.size, seats },
    )
    .await?;
    call.db()?.add_solo_room(&room.id, &player.id, now()).await?;
    let state: BoardState =
        room.ask(&RoomCall::OpenSolo { id: room.id.clone(), match_id, player, deal }).await?;
    let started_at = iso8601(from_seconds(state.started_at));
    Ok(SoloMatch {
        id: state.match_id,
        puzzle_id: None,
        mode: Mode::Casual,
        status: state.status,
        started_at,
    })
}
