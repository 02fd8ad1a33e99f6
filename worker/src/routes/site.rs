//! What the site says about itself.

use protocol::Health;

use crate::{
    config::misconfigured,
    http::Call,
    reply::{self, Reply},
};

pub async fn health(call: &Call) -> Reply {
    call.config().check()?;
    match call.db()?.probe_schema().await {
        Err(failure) if failure.is_missing_migration() => {
            let fix = "A database migration is missing. Run `wrangler d1 migrations apply DB`, or use ./dev.";
            Err(misconfigured(fix.to_owned()).into())
        }
        outcome => outcome.and_then(|()| reply::ok(&Health { status: "ok".to_owned() })),
    }
}

pub fn openapi() -> Reply {
    reply::json_text(200, include_str!(concat!(env!("OUT_DIR"), "/openapi.json")).to_owned())
}
