//! Numbers and times as people read them.

use catalogue::t;
use js_sys::Date;
use protocol::{BotLevel, Mode, UnratedCode};

const MINUTES_A_DAY: u32 = 24 * 60;

/// `9:05`, `1:09:05` or `2 d 5 h`.
pub fn clock(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours @ 24.., ..) => t!("duration.days_and_hours", days = hours / 24, hours = hours % 24),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `45 s`, `10 min`, `1 min 30 s` or `3 days`.
pub fn duration(seconds: u32) -> String {
    match (seconds / 60, seconds % 60) {
        (0, seconds) => t!("duration.seconds", seconds),
        (minutes, 0) if minutes.is_multiple_of(MINUTES_A_DAY) => {
            t!("duration.days", count = minutes / MINUTES_A_DAY)
        }
        (60.., _) => clock(seconds),
        (minutes, 0) => t!("duration.minutes", minutes),
        (minutes, seconds) => t!("duration.minutes_and_seconds", minutes, seconds),
    }
}

pub fn to_seconds(minutes: f64) -> u32 {
    (minutes * 60.0).round() as u32
}

pub fn mistakes(count: u32) -> String {
    t!("mistakes", count)
}

/// `+16`, `−5` or `±0`.
pub fn signed(number: i32) -> String {
    let sign = match number {
        1.. => '+',
        0 => '±',
        _ => '−',
    };
    format!("{sign}{}", number.unsigned_abs())
}

/// The day of an ISO 8601 time, in the reader's own format and time zone.
pub fn date(time: &str) -> String {
    localised(time, r#"{"dateStyle":"medium"}"#)
}

/// An ISO 8601 time as the reader would write it. `options` is the JSON of `Intl.DateTimeFormat`'s.
pub fn localised(time: &str, options: &str) -> String {
    let options = js_sys::JSON::parse(options).unwrap_or_default();
    Date::new(&time.into()).to_locale_string("default", &options).into()
}

/// Those of the `facts` that there are, on one line.
pub fn facts(facts: impl IntoIterator<Item = Option<String>>) -> String {
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// A name for use in a sentence, which a right-to-left one would otherwise reorder.
pub fn isolated(name: &str) -> String {
    format!("\u{2068}{name}\u{2069}")
}

pub fn mode(mode: Mode) -> &'static str {
    match mode {
        Mode::Casual => t!("mode.casual"),
        Mode::Ranked => t!("mode.ranked"),
    }
}

/// Nobody expects a rating for playing alone, so that needs no words.
pub fn unrated(code: UnratedCode) -> Option<&'static str> {
    match code {
        UnratedCode::Solo => None,
        UnratedCode::HasBot => Some(t!("unrated.has_bot")),
        UnratedCode::HasGuest => Some(t!("unrated.has_guest")),
        UnratedCode::Casual => Some(t!("unrated.casual")),
        UnratedCode::DailyLimit => Some(t!("unrated.daily_limit")),
        UnratedCode::EndedEarly => Some(t!("unrated.ended_early")),
        UnratedCode::Voided => Some(t!("unrated.voided")),
    }
}

pub fn bot_level(level: BotLevel) -> &'static str {
    match level {
        BotLevel::Easy => t!("bot_level.easy"),
        BotLevel::Medium => t!("bot_level.medium"),
        BotLevel::Hard => t!("bot_level.hard"),
    }
}

/// How long a limit lasts, rounded up.
pub(crate) fn wait(seconds: u32) -> String {
    match seconds {
        ..=90 => t!("wait.seconds", count = seconds),
        91..=5400 => t!("wait.minutes", count = seconds.div_ceil(60)),
        _ => t!("wait.hours", count = seconds.div_ceil(3600)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_shows_hours_only_when_it_has_some() {
        assert_eq!([0, 65, 3599, 3661].map(clock), ["0:00", "1:05", "59:59", "1:01:01"]);
    }

    #[test]
    fn a_wait_is_never_rounded_down() {
        assert_eq!([1, 90, 121, 7201].map(wait), ["1 second", "90 seconds", "3 minutes", "3 hours"]);
    }
}
