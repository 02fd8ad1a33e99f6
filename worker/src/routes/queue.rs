use protocol::{QueueRequest, Ticket, UserId};
use room::{RatedUser, early_exits, input::within, queue::Pool};

use crate::{
    failure::Fallible,
    games::GAMES,
    http::Call,
    objects::queue_handle::{self, QueueAction},
    platform::now,
    reply::{self, Reply},
};

pub async fn enter(call: &Call) -> Reply {
    let account = call.account().await?;
    let request: QueueRequest = call.json()?;
    let pool = Pool { game: GAMES.find_or_default(request.game.as_ref())?.id(), mode: request.mode };
    let wants_pair = within("games", request.games.unwrap_or(1), 1..=2)? == 2;
    call.limit_new_room(&account.id).await?;
    let db = call.db()?;
    let rating = db.standings(&account.id).await?.in_game(&pool.game).elo_rating;
    let player = RatedUser { user: account.public(), rating };
    let avoided = db.kept_apart_from(&account.id).await?;
    let held_until = early_exits::held_until(&db.early_exits(&account.id, now()).await?);
    ask(
        call,
        account.id,
        QueueAction::Enter {
            player,
            pool,
            held_until,
            ends: request.ends.unwrap_or_default(),
            wants_pair,
            avoided,
        },
    )
    .await
}

pub async fn poll(call: &Call) -> Reply {
    let user_id = call.account().await?.id;
    let wait = call.affordable_wait().await?;
    ask(call, user_id, QueueAction::Poll { wait: wait.time }).await
}

pub async fn leave(call: &Call) -> Reply {
    ask(call, call.account().await?.id, QueueAction::Leave).await
}

pub async fn accept_bot(call: &Call) -> Reply {
    ask(call, call.account().await?.id, QueueAction::AcceptBot).await
}

async fn ask(call: &Call, user_id: UserId, action: QueueAction) -> Reply {
    reply::ok(&ticket_after(call, user_id, action).await?)
}

pub async fn ticket_after(call: &Call, user_id: UserId, action: QueueAction) -> Fallible<Ticket> {
    queue_handle::act(&call.env, call.asker(user_id)?, action).await
}
