//! The messages of a socket that only listens: a tournament's, or a person's own.

use protocol::{ApiError, Hello, Seq};
use room::input;
use serde::Deserialize;
use worker::Env;

use super::{
    key, ledger,
    sockets::{Frame, text_of},
};
use crate::{
    auth::{
        current_account,
        token::{self, Claims},
    },
    config::Config,
    db::Db,
    failure::Fallible,
    limits::{Payer, Purpose},
};

/// `time_up` is let pass, so that one client can serve every channel.
pub fn asks_for_opening(frame: Frame) -> Result<bool, ApiError> {
    #[derive(Deserialize)]
    struct Tagged {
        r#type: String,
    }
    match input::parse::<Tagged>(text_of(frame)?)?.r#type.as_str() {
        "sync" => Ok(true),
        "time_up" => Ok(false),
        _ => Err(ApiError::invalid("type", "must be sync. Moves go to the match's routes")),
    }
}

/// These objects keep no passes, so this asks D1 whether the session has ended.
pub async fn check_hello(env: &Env, network: &str, frame: Frame<'_>) -> Fallible<(Claims, Option<Seq>)> {
    key::load(env).await;
    let Hello { token, after } = input::parse(text_of(frame)?)?;
    let claims = token::verify(Config(env), &token)?;
    ledger::check(env, &Payer::of(network, Some(&claims.sub)), Purpose::GoingOn)?;
    current_account(&Db::new(env)?, &claims).await?;
    Ok((claims, after))
}
