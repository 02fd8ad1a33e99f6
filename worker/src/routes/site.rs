//! What the site says about itself.

use protocol::Health;

use crate::{
    http::Call,
    limits::free_plan,
    platform::now,
    reply::{self, Reply},
    spent_allowance,
};

pub async fn health(call: &Call) -> Reply {
    let database = call.db()?.probe().await;
    call.config().check()?;
    database?;
    match spent_allowance::noted(&call.env).await {
        Ok(Some(allowance)) => return Err(free_plan::refusal(allowance, now()).into()),
        Ok(None) => {}
        Err(failure) => failure.log("read spent allowance"),
    }
    reply::ok(&Health { status: "ok".to_owned() })
}

pub fn openapi() -> Reply {
    reply::json_text(200, include_str!(concat!(env!("OUT_DIR"), "/openapi.json")).to_owned())
}
