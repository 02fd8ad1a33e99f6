//! Each game's daily. It is dealt when its first player asks, and kept apart from all other puzzles.

use protocol::{
    ApiError, Daily, DailyAttempt, DailyMeasure, DailyState, GameId, MatchStatus, Mode, PlayedDay, SoloMatch,
    Streak, TodaysDaily, UserKind,
};
use room::{
    SoloDeal,
    daily::{self, DAYS_KEPT_OPEN, DailyDeal},
    time::{DAY, day_of_date, iso_date, iso8601, month_around, until_midnight},
};
use worker::Response;

use super::solo;
use crate::{
    db::{
        daily::{Attempt, Edition},
        users::Account,
    },
    failure::{Failure, Fallible},
    games::GAMES,
    http::{Call, Cookie},
    ids::{new_match_id, new_room_id},
    objects::puzzle,
    platform::now,
    reply::{self, Reply},
};

pub async fn show(call: &Call) -> Reply {
    let today = now() / DAY;
    let edition = asked_for(call, today)?;
    let terms = GAMES.find(&edition.game)?.daily_terms()?;
    let (db, caller) = (call.db()?, call.optional_account().await?);
    let attempt = known_attempt(call, &edition, caller.as_ref()).await?;
    let calendar = match &caller {
        Some(caller) => db.daily_calendar(&caller.id, &edition.game, month_around(edition.day)).await?,
        None => Default::default(),
    };
    let response = reply::ok(&Daily {
        game: edition.game.clone(),
        date: iso_date(edition.day * DAY),
        counts: edition.day == today,
        earliest_date: iso_date((today - DAYS_KEPT_OPEN) * DAY),
        measure: terms.measure,
        details: (terms.details)(edition.day),
        next_at: iso8601((today + 1) * DAY),
        table: db.daily_table(&edition, terms.measure).await?,
        attempt: match &attempt {
            Some(attempt) => Some(describe(call, attempt, terms.measure, caller.as_ref()).await?),
            None => None,
        },
        calendar: calendar
            .into_iter()
            .map(|(day, state)| PlayedDay { date: iso_date(day * DAY), state })
            .collect(),
    })?;
    match caller.zip(attempt) {
        Some((caller, attempt)) => remember(call, response, &caller, &attempt),
        None => Ok(response),
    }
}

async fn describe(
    call: &Call,
    attempt: &Attempt,
    measure: DailyMeasure,
    viewer: Option<&Account>,
) -> Fallible<DailyAttempt> {
    Ok(DailyAttempt {
        match_id: attempt.match_id.clone(),
        finished: attempt.is_finished(),
        score: attempt.ranked_score.map(|score| daily::ranked(measure, score)),
        solve_time_ms: attempt.solve_time_ms,
        standing: if attempt.is_finished() { call.db()?.daily_standing(attempt).await? } else { None },
        is_withheld: attempt.is_withheld(),
        under_another_name: viewer.is_none_or(|viewer| viewer.id != attempt.user_id),
    })
}

pub async fn start(call: &Call) -> Reply {
    let account = call.account().await?;
    let today = now() / DAY;
    let edition = asked_for(call, today)?;
    let game = GAMES.find(&edition.game)?;
    let config = call.config().rooms()?;
    if edition.day < today {
        call.limit_new_room(&account.id).await?;
        let deal = SoloDeal::daily(game, deal_of(call, &edition).await?, config, false)?;
        return reply::created(&solo::open(call, &account, deal).await?);
    }
    let new_id = new_match_id(&new_room_id(call.config())?);
    let known = known_attempt(call, &edition, Some(&account)).await?;
    if known.is_none() {
        call.limit_new_room(&account.id).await?;
    }
    let deal = SoloDeal::daily(game, deal_of(call, &edition).await?, config, true)?;
    let attempt = match known {
        Some(attempt) => attempt,
        None => call
            .db()?
            .claim_daily_attempt(&edition, &account.id, &new_id, now())
            .await?
            .ok_or_else(not_returned)?,
    };
    let solo = if attempt.is_finished() || attempt.user_id != account.id {
        as_recorded(&attempt)
    } else {
        solo::open_as(call, &account, deal, attempt.match_id.clone()).await?
    };
    let response = if solo.id == new_id { reply::created(&solo) } else { reply::ok(&solo) };
    remember(call, response?, &account, &attempt)
}

pub async fn streak(call: &Call) -> Reply {
    let (db, user_id, today) = (call.db()?, call.account().await?.id, now() / DAY);
    let (current, best) = daily::streaks(&db.days_with_a_score(&user_id).await?, today);
    let attempts = db.daily_attempts(&user_id, (today, today)).await?;
    let games = GAMES.iter().filter(|game| game.daily_terms().is_ok()).map(|game| {
        let attempt = attempts.iter().find(|attempt| attempt.game == game.id());
        TodaysDaily { game: game.id(), state: attempt.map_or(DailyState::Open, Attempt::state) }
    });
    reply::ok(&Streak { current, best, today: games.collect() })
}

fn asked_for(call: &Call, today: u64) -> Result<Edition, ApiError> {
    let game = call.query_game()?;
    GAMES.find(&game)?.daily_terms()?;
    let Some(date) = call.query("date") else { return Ok(Edition { day: today, game }) };
    let earliest = today - DAYS_KEPT_OPEN;
    match day_of_date(&date).filter(|day| (earliest..=today).contains(day)) {
        Some(day) => Ok(Edition { day, game }),
        None => {
            let (earliest, latest) = (iso_date(earliest * DAY), iso_date(today * DAY));
            Err(ApiError::invalid(
                "date",
                format!("must be a day from {earliest} to {latest}, written like those"),
            ))
        }
    }
}

/// The caller's own, or else the one that their browser has seen.
async fn known_attempt(
    call: &Call,
    edition: &Edition,
    caller: Option<&Account>,
) -> Fallible<Option<Attempt>> {
    let db = call.db()?;
    if let Some(caller) = caller {
        let own = db.daily_attempt(edition, &caller.id).await?;
        if own.is_some() || is_exempt(caller) {
            return Ok(own);
        }
    }
    let seen = seen_cookie(&cookie_name(&edition.game)).read(call);
    match seen.as_deref().and_then(|seen| seen.split_once('.')) {
        Some((user_id, match_id)) => db.daily_attempt_begun_by(edition, user_id, match_id).await,
        None => Ok(None),
    }
}

fn remember(call: &Call, response: Response, caller: &Account, attempt: &Attempt) -> Reply {
    if is_exempt(caller) || attempt.day != now() / DAY {
        return Ok(response);
    }
    let value = format!("{}.{}", attempt.user_id, attempt.match_id);
    seen_cookie(&cookie_name(&attempt.game)).set(call, response, &value, until_midnight(now()))
}

/// Names the attempt that a browser has seen today, so that signing out gives no second one.
fn seen_cookie(name: &str) -> Cookie<'_> {
    Cookie { name, path: "/api/daily" }
}

fn cookie_name(game: &GameId) -> String {
    format!("gridhall_daily_{game}")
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

async fn deal_of(call: &Call, edition: &Edition) -> Fallible<DailyDeal> {
    let db = call.db()?;
    if let Some(deal) = db.daily_deal(edition).await? {
        return Ok(deal);
    }
    let fresh = puzzle::deal_daily(&call.env, edition.game.clone(), edition.day).await?;
    db.offer_daily_deal(&edition.game, &fresh).await?.ok_or_else(not_returned)
}

fn not_returned() -> Failure {
    Failure::Fault("an upsert returned no row".to_owned())
}
