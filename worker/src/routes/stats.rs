//! Public profiles and the leaderboard.

use protocol::{ApiError, ErrorCode, Profile};
use room::time::iso8601;

use crate::{
    db::users::Account,
    failure::{Failure, Fallible},
    games::GAMES,
    http::Call,
    reply::{self, Reply},
};

const MAX_OFFSET: u32 = 100_000;

pub async fn profile(call: &Call) -> Reply {
    let game = call.query_game()?;
    let user = named_user(call).await?;
    let standings = call.db()?.standings(&user.id).await?;
    reply::ok(&Profile {
        id: user.id,
        username: user.username,
        display_name: user.display_name,
        kind: user.kind,
        created_at: iso8601(user.created_at),
        standing: standings.in_game(&game),
        games: GAMES.iter().map(|game| standings.in_game(&game.id())).collect(),
    })
}

pub async fn history(call: &Call) -> Reply {
    let (limit, offset) = page(call, 20, 100)?;
    let user = named_user(call).await?;
    reply::ok(&call.db()?.history(&user.id, limit, offset).await?)
}

pub async fn rating_history(call: &Call) -> Reply {
    let game = call.query_game()?;
    let user = named_user(call).await?;
    reply::ok(&call.db()?.rating_history(&user.id, &game).await?)
}

pub async fn leaderboard(call: &Call) -> Reply {
    let (limit, offset) = page(call, 50, 200)?;
    reply::ok(&call.db()?.leaderboard(&call.query_game()?, limit, offset).await?)
}

fn page(call: &Call, usual_limit: u32, max_limit: u32) -> Result<(u32, u32), ApiError> {
    let limit = call.query_number("limit", 1..=max_limit)?.unwrap_or(usual_limit);
    Ok((limit, call.query_number("offset", 0..=MAX_OFFSET)?.unwrap_or(0)))
}

pub async fn named_user(call: &Call) -> Fallible<Account> {
    let user = call.db()?.user_by_name(call.parameter("username")?).await?;
    user.ok_or_else(|| Failure::new(ErrorCode::NotFound, "Nobody has that username."))
}
