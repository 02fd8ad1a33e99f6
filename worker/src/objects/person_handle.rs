//! What can be asked of a person's own object from outside.

use futures_util::future::join_all;
use protocol::{OwnNews, PushSubscription, Seq, User, UserId};
use room::{Bulletin, Channel, built_in_level, time::Millis};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use worker::Env;

use super::transport::{Address, Call, Upgrade};
use crate::{
    auth::{access::Access, token::Claims},
    db::Db,
    failure::Fallible,
    reply::Reply,
};

/// Each is a subrequest.
const CHANGES_AT_ONCE: u32 = 8;

/// Each variant names the type of its answer.
#[derive(Serialize, Deserialize)]
pub enum PersonCall {
    /// `Access`
    Enrol { room_id: String },
    /// `()`
    AccountChanged(UserId),
    /// `()`
    Tell(UserId, Box<OwnNews>),
    /// `()`
    Post(UserId, Box<Bulletin>),
    /// `OwnPage`
    Poll { user_id: UserId, after: Option<Seq>, wait: Millis },
    /// `bool`
    IsOnline,
    /// `Vec<UnfinishedMatch>`, as their rooms last told of them.
    Games,
    /// `PushSetup`
    PushSetup,
    /// `()`
    Subscribe { subscription: PushSubscription, claims: Claims, origin: String },
    /// `()`
    Unsubscribe(String),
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
    report_change(env, user_id).await.unwrap_or_else(|failure| failure.log("pass on change"));
}

/// Passes on the changes that could not be passed on when they were made, and returns how many.
pub async fn pass_on_waiting_changes(env: &Env) -> Fallible<usize> {
    let changes = Db::new(env)?.account_changes(CHANGES_AT_ONCE).await?;
    let outcomes = join_all(changes.iter().map(|change| report_change(env, &change.user_id))).await;
    outcomes.into_iter().collect::<Fallible<()>>()?;
    Ok(changes.len())
}

/// Puts news on the user's channel. What it tells of stands even if this fails.
pub async fn tell(env: &Env, user_id: &UserId, news: OwnNews) {
    if built_in_level(user_id).is_none() {
        let told = ask(env, user_id, &PersonCall::Tell(user_id.clone(), Box::new(news))).await;
        told.unwrap_or_else(|failure| failure.log("tell person"));
    }
}

/// A later bulletin makes up for one that is lost.
pub async fn post(env: &Env, user_id: UserId, bulletin: Bulletin) {
    let posted = ask(env, &user_id, &PersonCall::Post(user_id.clone(), Box::new(bulletin))).await;
    posted.unwrap_or_else(|failure| failure.log("post bulletin"));
}

/// Those of `users` who follow their channel now. An object that does not answer counts as offline.
pub async fn online_among(env: &Env, users: Vec<User>) -> Vec<User> {
    let answers = join_all(users.iter().map(|user| ask::<bool>(env, &user.id, &PersonCall::IsOnline))).await;
    users
        .into_iter()
        .zip(answers)
        .filter(|(_, answer)| matches!(answer, Ok(true)))
        .map(|(user, _)| user)
        .collect()
}

pub async fn connect(env: &Env, user_id: UserId, network: String) -> Reply {
    address(env, &user_id).upgrade(&Upgrade { channel: Channel::Person(user_id.clone()), network }).await
}

async fn report_change(env: &Env, user_id: &UserId) -> Fallible<()> {
    ask(env, user_id, &PersonCall::AccountChanged(user_id.clone())).await
}

pub async fn ask<T: DeserializeOwned>(env: &Env, user_id: &UserId, call: &PersonCall) -> Fallible<T> {
    address(env, user_id).ask(call).await
}

fn address<'a>(env: &'a Env, user_id: &UserId) -> Address<'a> {
    Address::new(env, "PEOPLE", user_id.as_str())
}
