//! Lets health name an allowance that some other request found spent. A check that wrote rows would itself spend them.

use std::cell::Cell;

use protocol::DailyAllowance;
use room::time::{DAY, MINUTE, Millis, SECOND};
use worker::Env;

use crate::{failure::Fallible, meter, platform::now};

/// A note lapses unless it is renewed, since the owner may have moved to a paid plan.
const NOTE_LIFETIME: Millis = 30 * MINUTE;

thread_local! {
    static NOTED_AT: Cell<Millis> = const { Cell::new(0) };
}

pub async fn note(env: &Env, allowance: DailyAllowance) -> Fallible<()> {
    if now() < NOTED_AT.get() + NOTE_LIFETIME / 2 {
        return Ok(());
    }
    NOTED_AT.set(now());
    meter::count(DailyAllowance::KvWrites, 1);
    let put = env.kv("BLOCKS")?.put(&todays_key(), serde_json::to_string(&allowance)?);
    let put = put.map_err(worker::Error::from)?.expiration_ttl(NOTE_LIFETIME / SECOND);
    Ok(put.execute().await.map_err(worker::Error::from)?)
}

pub async fn noted(env: &Env) -> Fallible<Option<DailyAllowance>> {
    meter::count(DailyAllowance::KvReads, 1);
    Ok(env.kv("BLOCKS")?.get(&todays_key()).json().await.map_err(worker::Error::from)?)
}

fn todays_key() -> String {
    format!("spent-allowance:{}", now() / DAY)
}
