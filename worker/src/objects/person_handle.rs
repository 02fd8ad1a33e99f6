//! What can be asked of a person's own object from outside.

use futures_util::future::join_all;
use protocol::UserId;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use worker::Env;

use super::transport::{Address, Call};
use crate::{auth::access::Access, db::Db, failure::Fallible};

/// Each is a subrequest.
const CHANGES_AT_ONCE: u32 = 8;

/// Each variant names the type of its answer.
#[derive(Serialize, Deserialize)]
pub enum PersonCall {
    /// `Access`
    Enrol { room_id: String },
    /// `()`
    AccountChanged(UserId),
}

impl Call for PersonCall {
    fn is_repeatable(&self) -> bool {
        true
    }
}

/// From now on the room is told of each change to the user's account.
pub async fn enrol(env: &Env, user_id: &UserId, room_id: String) -> Fallible<Access> {
    ask(env, user_id, &PersonCall::Enrol { room_id }).await
}

/// Follows a change to the user's account. That stands even if this fails, and then the sweep passes it on.
pub async fn pass_on_change(env: &Env, user_id: &UserId) {
    tell(env, user_id).await.unwrap_or_else(|failure| failure.log("pass on change"));
}

/// Passes on the changes that could not be passed on when they were made, and returns how many.
pub async fn pass_on_waiting_changes(env: &Env) -> Fallible<usize> {
    let changes = Db::new(env)?.account_changes(CHANGES_AT_ONCE).await?;
    let outcomes = join_all(changes.iter().map(|change| tell(env, &change.user_id))).await;
    outcomes.into_iter().collect::<Fallible<()>>()?;
    Ok(changes.len())
}

async fn tell(env: &Env, user_id: &UserId) -> Fallible<()> {
    ask(env, user_id, &PersonCall::AccountChanged(user_id.clone())).await
}

async fn ask<T: DeserializeOwned>(env: &Env, user_id: &UserId, call: &PersonCall) -> Fallible<T> {
    Address::new(env, "PEOPLE", user_id.as_str()).ask(call).await
}
