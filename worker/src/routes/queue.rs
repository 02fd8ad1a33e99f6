use protocol::{QueueRequest, UserId};
use room::RatedUser;

use crate::{
    http::{
        Call,
        reply::{self, Reply},
    },
    objects::queue::{self, QueueAction, QueueCall},
};

pub async fn enter(call: &Call) -> Reply {
    let account = call.account().await?;
    let request: QueueRequest = call.json()?;
    call.limit_new_room(&account.id).await?;
    let rating = call.db()?.standings(&account.id).await?.in_game(request.game).elo_rating;
    let player = RatedUser { user: account.public(), rating };
    ask(call, account.id, QueueAction::Enter(player, request)).await
}

pub async fn poll(call: &Call) -> Reply {
    ask(call, call.claims()?.sub, QueueAction::Poll { wait: call.wait()? }).await
}

pub async fn leave(call: &Call) -> Reply {
    ask(call, call.claims()?.sub, QueueAction::Leave).await
}

pub async fn accept_bot(call: &Call) -> Reply {
    ask(call, call.claims()?.sub, QueueAction::AcceptBot).await
}

async fn ask(call: &Call, user_id: UserId, action: QueueAction) -> Reply {
    reply::ok(&queue::ask(&call.env, &QueueCall { user_id, origin: call.site_origin()?, action }).await?)
}
