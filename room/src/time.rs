//! Time as the room counts it, and its two forms on the wire.

use chrono::{DateTime, Datelike, NaiveDate, SecondsFormat};

/// Unix milliseconds, or a span of them.
pub type Millis = u64;

pub const SECOND: Millis = 1000;
pub const MINUTE: Millis = 60 * SECOND;
pub const HOUR: Millis = 60 * MINUTE;
pub const DAY: Millis = 24 * HOUR;

pub fn iso8601(time: Millis) -> String {
    let time = i64::try_from(time).ok().and_then(DateTime::from_timestamp_millis).unwrap_or_default();
    time.to_rfc3339_opts(SecondsFormat::Millis, true)
}

/// The day in UTC, as `YYYY-MM-DD`.
pub fn iso_date(time: Millis) -> String {
    iso8601(time)[.."YYYY-MM-DD".len()].to_owned()
}

/// The days from 1970 to a date that is written as `YYYY-MM-DD`.
pub fn day_of_date(date: &str) -> Option<u64> {
    let day: u64 = date.parse::<NaiveDate>().ok()?.to_epoch_days().try_into().ok()?;
    (iso_date(day * DAY) == date).then_some(day)
}

/// The first and the last day of the month that `day` is in.
pub fn month_around(day: u64) -> (u64, u64) {
    let date = i32::try_from(day).ok().and_then(NaiveDate::from_epoch_days).unwrap_or_default();
    let first = day.saturating_sub(date.day0().into());
    (first, first + u64::from(date.num_days_in_month()) - 1)
}

/// What is left of the day in UTC: a whole day at midnight itself.
pub fn until_midnight(now: Millis) -> Millis {
    DAY - now % DAY
}

pub fn to_seconds(time: Millis) -> f64 {
    time as f64 / 1000.0
}

pub fn from_seconds(seconds: f64) -> Millis {
    (seconds * 1000.0).round() as Millis
}
