//! The bots' ladder.

use std::cmp::Reverse;

use protocol::{ApiError, ErrorCode, Ladder, LadderEntry, Rung, UserKind};
use room::{BOT_LEVELS, built_in_bot, ladder::anchor, time::HOUR};

use crate::{
    failure::Failure,
    games::GAMES,
    http::Call,
    objects::{challenges, person_handle},
    platform::now,
    reply::{self, Reply},
};

const MOST_GAMES: usize = 10;

pub async fn show(call: &Call) -> Reply {
    let (db, game) = (call.db()?, call.query_game()?);
    let mut rungs = db.rungs(&game).await?;
    rungs.extend(BOT_LEVELS.map(|level| Rung {
        bot: built_in_bot(level, 1),
        bot_level: Some(level),
        rating: anchor(level),
        wins: 0,
        losses: 0,
        draws: 0,
    }));
    rungs.sort_by_key(|rung| Reverse(rung.rating));
    let online = person_handle::online_among(&call.env, db.likely_bots(&game).await?).await;
    if !online.is_empty() {
        db.note_bots_online(&online, now(), now() - HOUR).await?;
    }
    reply::ok(&Ladder { rungs, online })
}

pub async fn enter(call: &Call) -> Reply {
    let account = call.account().await?;
    let LadderEntry { games } = call.json()?;
    if account.kind != UserKind::Bot {
        return Err(Failure::new(
            ErrorCode::AccountRequired,
            "The ladder is for accounts that are registered as bots.",
        ));
    }
    if games.len() > MOST_GAMES || games.iter().any(|game| GAMES.find(game).is_err()) {
        return Err(ApiError::invalid("games", "must be a list of this site's games").into());
    }
    call.db()?.set_bot_games(&account.id, &games, now()).await?;
    challenges::offer_ladder_match(&call.env, &account.id).await?;
    reply::no_content()
}
