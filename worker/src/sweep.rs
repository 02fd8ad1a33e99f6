//! Runs the scheduled jobs of the `cron` crate.

use serde_json::json;
use worker::Env;

use crate::{
    admin::Admin,
    config::Config,
    db::Db,
    failure::{Failure, Fallible},
    objects::{
        person_handle,
        room_handle::{RoomCall, RoomHandle},
    },
    platform::{log, now},
};

pub async fn run(env: &Env) -> Fallible<()> {
    let config = Config(env);
    Db::new(env)?.migrate().await?;
    let db = env.d1("DB")?;
    let times = cron::Times {
        now: now(),
        room_lifetime: config.rooms()?.limits.lifetime,
        session_lifetime: config.session_lifetime()?,
    };
    let expire = async |id: &str| {
        RoomHandle::new(env, id).ask(&RoomCall::Expire).await.map_err(|failure| failure.log("expire")).ok()
    };
    // One job's failure does not stop the next.
    let count = |job: &str, outcome: worker::Result<usize>| {
        outcome.map_err(|error| Failure::from(error).log(job)).ok()
    };

    let orders = Admin::new(env, None)?.carry_out_waiting_orders().await;
    let orders = orders.map_err(|failure| failure.log("sweep orders")).ok();
    let changes = person_handle::pass_on_waiting_changes(env)
        .await
        .map_err(|failure| failure.log("sweep changes"))
        .ok();
    let rooms = count("sweep rooms", cron::sweep_rooms(&db, &times, expire).await);
    let credentials = count("sweep credentials", cron::sweep_credentials(&db, &times).await);
    let challenges = count("sweep challenges", cron::sweep_challenges(&db, &times).await);
    let guests = count("sweep guests", cron::sweep_guests(&db, &times).await);
    log(
        "swept",
        json!({ "orders": orders, "changes": changes, "rooms": rooms, "credentials": credentials, "challenges": challenges, "guests": guests }),
    );
    Ok(())
}
