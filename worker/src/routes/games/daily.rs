//! The daily Sudoku. It is drawn when the day's first player asks, and kept apart from all other puzzles.

use protocol::{MatchStatus, Mode};
use room::time::{DAY, iso8601};
use sudoku_online::{
    Daily, SoloMatch,
    server::{SoloTerms, SolvedPuzzle, daily_difficulty},
};

use super::puzzles::open_solo;
use crate::{
    db::daily::Attempt,
    failure::{Failure, Fallible},
    http::Call,
    ids::{new_match_id, new_room_id},
    objects::puzzle,
    platform::now,
    reply::{self, Reply},
};

pub async fn show(call: &Call) -> Reply {
    let db = call.db()?;
    let day = now() / DAY;
    let attempt = match call.optional_account().await? {
        Some(account) => db.daily_attempt(day, &account.id).await?,
        None => None,
    };
    reply::ok(&Daily {
        date: iso8601(day * DAY)[.."YYYY-MM-DD".len()].to_owned(),
        difficulty: daily_difficulty(day),
        next_at: iso8601((day + 1) * DAY),
        table: db.daily_table(day).await?,
        attempt: attempt.map(Attempt::public),
    })
}

pub async fn start(call: &Call) -> Reply {
    let account = call.account().await?;
    let db = call.db()?;
    let day = now() / DAY;
    if db.daily_attempt(day, &account.id).await?.is_none() {
        call.limit_new_room(&account.id).await?;
    }
    let puzzle = puzzle_of(call, day).await?;
    let new_id = new_match_id(&new_room_id(call.config())?);
    let attempt = db.claim_daily_attempt(day, &account.id, &new_id, now()).await?.ok_or_else(not_returned)?;
    if attempt.is_finished() {
        return reply::ok(&SoloMatch {
            id: attempt.match_id,
            puzzle_id: None,
            mode: Mode::Casual,
            status: MatchStatus::Finished,
            started_at: iso8601(attempt.started_at),
        });
    }
    let terms = SoloTerms::Daily { counts_until: (day + 1) * DAY };
    let opened = open_solo(call, account.public(), puzzle, terms, attempt.match_id).await?;
    if opened.id == new_id { reply::created(&opened) } else { reply::ok(&opened) }
}

async fn puzzle_of(call: &Call, day: u64) -> Fallible<SolvedPuzzle> {
    let db = call.db()?;
    if let Some(puzzle) = db.daily_puzzle(day).await? {
        return Ok(puzzle);
    }
    let fresh = puzzle::generate(&call.env, daily_difficulty(day)).await?;
    db.offer_daily_puzzle(day, &fresh).await?.ok_or_else(not_returned)
}

fn not_returned() -> Failure {
    Failure::Fault("an upsert returned no row".to_owned())
}
