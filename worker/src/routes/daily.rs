//! The daily puzzle. It is drawn when the day's first player asks, and kept apart from all other puzzles.

use protocol::{Daily, Difficulty, MatchStatus, Mode, SoloMatch};
use room::{
    Solo, SolvedPuzzle,
    time::{DAY, iso8601},
};

use super::puzzles::open_solo;
use crate::{
    db::daily::Attempt,
    failure::{Failure, Fallible},
    http::{
        Call,
        reply::{self, Reply},
    },
    ids::{new_match_id, new_room_id},
    objects::puzzle,
    platform::now,
};

/// The week gets harder from Monday to Sunday. Day 0 was a Thursday.
fn difficulty_on(day: u64) -> Difficulty {
    use Difficulty::*;
    [Easy, Medium, Medium, Medium, Hard, Hard, Expert][((day + 3) % 7) as usize]
}

pub async fn show(call: &Call) -> Reply {
    let (db, day) = (call.db()?, now() / DAY);
    let attempt = match call.optional_claims()? {
        Some(claims) => db.daily_attempt(day, &claims.sub).await?,
        None => None,
    };
    reply::ok(&Daily {
        date: iso8601(day * DAY)[.."YYYY-MM-DD".len()].to_owned(),
        difficulty: difficulty_on(day),
        next_at: iso8601((day + 1) * DAY),
        table: db.daily_table(day).await?,
        attempt: attempt.map(Attempt::public),
    })
}

pub async fn start(call: &Call) -> Reply {
    let (account, db, day) = (call.account().await?, call.db()?, now() / DAY);
    if db.daily_attempt(day, &account.id).await?.is_none() {
        call.limit_new_room(&account.id).await?;
    }
    let puzzle = puzzle_of(call, day).await?;
    let new_id = new_match_id(&new_room_id());
    let attempt = db.claim_daily_attempt(day, &account.id, &new_id, now()).await?.ok_or_else(not_returned)?;
    if attempt.is_finished() {
        let (id, started_at) = (attempt.match_id, iso8601(attempt.started_at));
        return reply::ok(&SoloMatch {
            id,
            puzzle_id: None,
            mode: Mode::Casual,
            status: MatchStatus::Finished,
            started_at,
        });
    }
    let terms = Solo::Daily { counts_until: (day + 1) * DAY };
    let opened = open_solo(call, account.public(), puzzle, terms, attempt.match_id).await?;
    if opened.id == new_id { reply::created(&opened) } else { reply::ok(&opened) }
}

async fn puzzle_of(call: &Call, day: u64) -> Fallible<SolvedPuzzle> {
    let db = call.db()?;
    if let Some(puzzle) = db.daily_puzzle(day).await? {
        return Ok(puzzle);
    }
    let fresh = puzzle::generate(&call.env, difficulty_on(day)).await?;
    db.offer_daily_puzzle(day, &fresh).await?.ok_or_else(not_returned)
}

fn not_returned() -> Failure {
    Failure::Fault("an upsert returned no row".to_owned())
}
