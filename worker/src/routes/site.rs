//! What the site says about itself.

use protocol::Health;

use crate::{
    http::Call,
    reply::{self, Reply},
};

pub async fn health(call: &Call) -> Reply {
    let database = call.db()?.probe().await;
    call.config().check()?;
    database?;
    reply::ok(&Health { status: "ok".to_owned() })
}

pub fn openapi() -> Reply {
    reply::json_text(200, include_str!(concat!(env!("OUT_DIR"), "/openapi.json")).to_owned())
}
