//! What can be asked of the quick-match queue from outside.

use std::collections::BTreeSet;

use protocol::{Ends, MatchId, Ticket, UserId};
use room::{RatedUser, queue::Pool, time::Millis};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use worker::Env;

use super::{
    arranging::Asker,
    transport::{Address, Call},
};
use crate::failure::Fallible;

/// Each variant names the type of its answer.
#[derive(Serialize, Deserialize)]
pub enum QueueCall {
    /// `Ticket`
    Act { asker: Asker, action: QueueAction },
    /// `()`
    Avoid { user_id: UserId, avoided: BTreeSet<UserId> },
    /// `()`
    MatchEnded(MatchId),
}

impl Call for QueueCall {
    fn is_repeatable(&self) -> bool {
        true
    }
}

#[derive(Serialize, Deserialize)]
pub enum QueueAction {
    Enter {
        player: RatedUser,
        pool: Pool,
        held_until: Millis,
        ends: Ends,
        wants_pair: bool,
        avoided: BTreeSet<UserId>,
    },
    /// Takes a seat against someone who is waiting, or else nothing.
    MeetWaiting {
        player: RatedUser,
        pool: Pool,
        avoided: BTreeSet<UserId>,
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

/// For a block that is made or lifted while its maker waits.
pub async fn avoid(env: &Env, user_id: UserId, avoided: BTreeSet<UserId>) -> Fallible<()> {
    ask(env, &QueueCall::Avoid { user_id, avoided }).await
}

/// Telling it twice does no harm.
pub async fn report_end(env: &Env, match_id: MatchId) -> Fallible<()> {
    ask(env, &QueueCall::MatchEnded(match_id)).await
}

async fn ask<T: DeserializeOwned>(env: &Env, call: &QueueCall) -> Fallible<T> {
    Address::new(env, "QUEUE", "all").ask(call).await
}
