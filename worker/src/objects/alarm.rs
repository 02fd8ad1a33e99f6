//! An object's one alarm.

use std::time::Duration;

use room::time::Millis;
use worker::Storage;

use super::sql::count_alarm;
use crate::{failure::Fallible, platform::now};

/// Setting an alarm costs a row, so one that is early enough is left to fire and set the next.
pub async fn wake_by(storage: &Storage, deadline: Millis) -> Fallible<()> {
    if storage.get_alarm().await?.is_none_or(|at| at as Millis > deadline) {
        count_alarm();
        storage.set_alarm(Duration::from_millis(deadline.saturating_sub(now()))).await?;
    }
    Ok(())
}
