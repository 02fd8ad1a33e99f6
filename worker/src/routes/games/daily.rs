//! The daily Sudoku. It is drawn when the day's first player asks, and kept apart from all other puzzles.

use protocol::{MatchStatus, Mode, UserKind};
use room::time::{DAY, iso_date, iso8601, until_midnight};
use sudoku_online::{
    Daily, SoloMatch,
    server::{SoloTerms, SolvedPuzzle, daily_difficulty},
};
use worker::Response;

use super::puzzles::open_solo;
use crate::{
    db::{daily::Attempt, users::Account},
    failure::{Failure, Fallible},
    http::{Call, Cookie},
    ids::{new_match_id, new_room_id},
    objects::puzzle,
    platform::now,
    reply::{self, Reply},
};

/// Names the attempt that a browser has seen, so that signing out gives no second one.
const SEEN: Cookie = Cookie { name: "gridhall_daily", path: "/api/daily" };

pub async fn show(call: &Call) -> Reply {
    let day = now() / DAY;
    let caller = call.optional_account().await?;
    let attempt = known_attempt(call, day, caller.as_ref()).await?;
    let response = reply::ok(&Daily {
        date: iso_date(day * DAY),
        difficulty: daily_difficulty(day),
        next_at: iso8601((day + 1) * DAY),
        table: call.db()?.daily_table(day).await?,
        attempt: attempt.clone().map(|attempt| attempt.public(caller.as_ref().map(|caller| &caller.id))),
    })?;
    match caller.zip(attempt) {
        Some((caller, attempt)) => remember(call, response, &caller, &attempt),
        None => Ok(response),
    }
}

pub async fn start(call: &Call) -> Reply {
    let account = call.account().await?;
    let day = now() / DAY;
    let new_id = new_match_id(&new_room_id(call.config())?);
    let known = known_attempt(call, day, Some(&account)).await?;
    if known.is_none() {
        call.limit_new_room(&account.id).await?;
    }
    let puzzle = puzzle_of(call, day).await?;
    let attempt = match known {
        Some(attempt) => attempt,
        None => call
            .db()?
            .claim_daily_attempt(day, &account.id, &new_id, now())
            .await?
            .ok_or_else(not_returned)?,
    };
    let solo = if attempt.is_finished() || attempt.user_id != account.id {
        as_recorded(&attempt)
    } else {
        let terms = SoloTerms::Daily { counts_until: (day + 1) * DAY };
        open_solo(call, account.public(), puzzle, terms, attempt.match_id.clone()).await?
    };
    let response = if solo.id == new_id { reply::created(&solo) } else { reply::ok(&solo) };
    remember(call, response?, &account, &attempt)
}

/// The caller's own, or else the one that their browser has seen.
async fn known_attempt(call: &Call, day: u64, caller: Option<&Account>) -> Fallible<Option<Attempt>> {
    let db = call.db()?;
    if let Some(caller) = caller {
        let own = db.daily_attempt(day, &caller.id).await?;
        if own.is_some() || is_exempt(caller) {
            return Ok(own);
        }
    }
    match SEEN.read(call).as_deref().and_then(|seen| seen.split_once('.')) {
        Some((user_id, match_id)) => db.daily_attempt_begun_by(day, user_id, match_id).await,
        None => Ok(None),
    }
}

fn remember(call: &Call, response: Response, caller: &Account, attempt: &Attempt) -> Reply {
    if is_exempt(caller) {
        return Ok(response);
    }
    SEEN.set(call, response, &format!("{}.{}", attempt.user_id, attempt.match_id), until_midnight(now()))
}

/// Bots are not in the table, and one program may run several.
fn is_exempt(caller: &Account) -> bool {
    caller.kind == UserKind::Bot
}

fn as_recorded(attempt: &Attempt) -> SoloMatch {
    SoloMatch {
        id: attempt.match_id.clone(),
        puzzle_id: None,
        mode: Mode::Casual,
        status: if attempt.is_finished() { MatchStatus::Finished } else { MatchStatus::Active },
        started_at: iso8601(attempt.started_at),
    }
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
