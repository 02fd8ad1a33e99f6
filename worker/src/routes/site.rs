//! What the site says about itself.

use protocol::{Health, Site};

use crate::{
    failure::Fallible,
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

pub async fn settings(call: &Call) -> Reply {
    reply::ok(&in_force(call).await?)
}

/// Either the console or the variable can close registration.
pub async fn in_force(call: &Call) -> Fallible<Site> {
    let mut site = call.db()?.site().await?;
    site.registration_open &= call.config().registration_open()?;
    Ok(site)
}

pub fn openapi() -> Reply {
    reply::json_text(200, include_str!(concat!(env!("OUT_DIR"), "/openapi.json")).to_owned())
}
