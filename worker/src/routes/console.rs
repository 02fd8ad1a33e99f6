//! The owner's console.

use protocol::{
    AdminAction, AllowanceUse, ApiError, DayFigures, ErrorCode, GameCount, OrderRequest, Overview, RoleClaim,
    UserKind,
};
use room::time::{DAY, iso_date};

use crate::{
    admin::Admin,
    failure::{Failure, Fallible},
    games::GAMES,
    http::Call,
    ids::fingerprint,
    limits::Rule,
    objects::ledger,
    platform::now,
    reply::{self, Reply},
};

const DAYS_SHOWN: u64 = 30;
const MAX_SEARCH_CHARS: usize = 64;

pub async fn claim_role(call: &Call) -> Reply {
    let account = call.account().await?;
    let RoleClaim { key } = call.json()?;
    if account.kind != UserKind::Account {
        return Err(Failure::new(ErrorCode::AccountRequired, "Only a person's account can be an admin."));
    }
    call.limiter().spend(Rule::SIGN_INS, &call.address()).await?;
    // Comparing fingerprints takes no longer for a guess that begins right.
    if call.config().admin_key()?.is_none_or(|own| fingerprint(&own) != fingerprint(key.trim())) {
        return Err(Failure::new(ErrorCode::NotAdmin, "That is not this site's ADMIN_KEY, or it has none."));
    }
    Admin::new(&call.env, Some(&account.id))?
        .act(AdminAction::GrantRole { user_id: account.id.clone() })
        .await?;
    reply::no_content()
}

pub async fn overview(call: &Call) -> Reply {
    call.admin().await?;
    let today = now() / DAY;
    let first_day = today + 1 - DAYS_SHOWN;
    let activity = call.db()?.activity_since(first_day).await?;
    let spending = ledger::site_days(&call.env, first_day).await?;
    let figures_of = |day: u64| {
        let on_day = || activity.iter().filter(move |row| row.day == day);
        let count = |game| GameCount {
            count: on_day().filter(|row| row.game == game).map(|row| row.matches).sum(),
            game,
        };
        let fractions = spending.get(&day).copied().unwrap_or_default().fractions();
        DayFigures {
            date: iso_date(day * DAY),
            players: on_day().map(|row| row.players).sum(),
            matches: GAMES.iter().map(|game| count(game.id())).collect(),
            usage: fractions.map(|(allowance, fraction)| AllowanceUse { allowance, fraction }).collect(),
        }
    };
    reply::ok(&Overview {
        days: (first_day..=today).map(figures_of).collect(),
        has_daily_shares: call.config().has_daily_shares()?,
        is_registration_locked: !call.config().registration_open()?,
    })
}

pub async fn people(call: &Call) -> Reply {
    call.admin().await?;
    let name = call.query("name").unwrap_or_default();
    if !(1..=MAX_SEARCH_CHARS).contains(&name.trim().chars().count()) {
        return Err(ApiError::invalid("name", format!("must be 1 to {MAX_SEARCH_CHARS} characters")).into());
    }
    reply::ok(&call.db()?.find_people(room::without_number(name.trim())).await?)
}

pub async fn reports(call: &Call) -> Reply {
    call.admin().await?;
    reply::ok(&call.db()?.reports(before(call)?).await?)
}

pub async fn log(call: &Call) -> Reply {
    call.admin().await?;
    reply::ok(&call.db()?.admin_log(before(call)?).await?)
}

fn before(call: &Call) -> Fallible<u32> {
    Ok(call.query_number("before", 1..=u32::MAX)?.unwrap_or(u32::MAX))
}

pub async fn act(call: &Call) -> Reply {
    let admin = call.admin().await?;
    reply::ok(&Admin::new(&call.env, Some(&admin.id))?.act(call.json()?).await?)
}

/// It needs no token: only someone who can write to the database has an order's secret.
pub async fn carry_out_order(call: &Call) -> Reply {
    let OrderRequest { secret } = call.json()?;
    let missing =
        || Failure::new(ErrorCode::NotFound, "No order with that secret is waiting in this site's database.");
    let action = call.db()?.take_order(&fingerprint(&secret)).await?.ok_or_else(missing)?;
    reply::ok(&Admin::new(&call.env, None)?.act(action).await?)
}
