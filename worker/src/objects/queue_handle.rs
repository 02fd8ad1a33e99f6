//! What can be asked of the quick-match queue from outside.

use protocol::{Ends, MatchId, Ticket, UserId};
use room::{RatedUser, queue::Pool, time::Millis};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use worker::Env;

use super::transport::{Address, Call};
use crate::failure::Fallible;

/// Each variant names the type of its answer.
#[derive(Serialize, Deserialize)]
pub enum QueueCall {
    /// `Ticket`
    Act { asker: Asker, action: QueueAction },
    /// `()`
    MatchEnded(MatchId),
}

impl Call for QueueCall {
    fn is_repeatable(&self) -> bool {
        true
    }
}

#[derive(Serialize, Deserialize)]
pub struct Asker {
    pub user_id: UserId,
    /// Where the invite of a room that this request opens will point, and who pays for its match.
    pub origin: String,
    pub network: String,
}

#[derive(Serialize, Deserialize)]
pub enum QueueAction {
    Enter {
        player: RatedUser,
        pool: Pool,
        held_until: Millis,
        ends: Ends,
        wants_pair: bool,
    },
    /// Takes a seat against someone who is waiting, or else nothing.
    MeetWaiting {
        player: RatedUser,
        pool: Pool,
    },
    Poll {
        wait: Millis,
    },
    Leave,
    AcceptBot,
}

pub async fn act(env: &Env, asker: Asker, action: QueueAction) -> Fallible<Ticket> {
    ask(env, &QueueCall::Act { asker, action }).await
}

pub async fn cancel_ticket(env: &Env, user_id: UserId) -> Fallible<Ticket> {
    act(env, Asker { user_id, origin: String::new(), network: String::new() }, QueueAction::Leave).await
}

/// Telling it twice does no harm.
pub async fn report_end(env: &Env, match_id: MatchId) -> Fallible<()> {
    ask(env, &QueueCall::MatchEnded(match_id)).await
}

async fn ask<T: DeserializeOwned>(env: &Env, call: &QueueCall) -> Fallible<T> {
    Address::new(env, "QUEUE", "all").ask(call).await
}
