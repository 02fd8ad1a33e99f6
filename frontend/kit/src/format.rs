//! Numbers, times, lists and names as the reader's language has them.

use catalogue::t;
use protocol::{BotLevel, Mode, UnratedCode};

use crate::language::{Value, isolated, locale};
use crate::loader;

const MINUTES_A_DAY: u32 = 24 * 60;

/// A whole number, such as `12,500` or `12.500`.
pub fn number(number: impl Value) -> String {
    number.words()
}

/// `2.5` or `2,5`, with just so many `decimals`.
pub fn decimal(number: f64, decimals: u8) -> String {
    locale::number(number, decimals)
}

/// `0.5` as `50%` or `50 %`.
pub fn percent(share: f64, decimals: u8) -> String {
    locale::percent(share, decimals)
}

/// `A, B and C`.
pub fn list(items: impl IntoIterator<Item = impl Value>) -> String {
    locale::list(items.into_iter().map(|item| item.words()).collect(), true)
}

/// `A, B, C`, where the language can do without the "and".
pub fn series(items: impl IntoIterator<Item = impl Value>) -> String {
    locale::list(items.into_iter().map(|item| item.words()).collect(), false)
}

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
    isolated(&format!("{sign}{}", number.unsigned_abs()))
}

/// The day of an ISO 8601 time, in the reader's own format and time zone.
pub fn date(time: &str) -> String {
    localised(time, r#"{"dateStyle":"medium"}"#)
}

/// An ISO 8601 time as the reader would write it. `options` is the JSON of `Intl.DateTimeFormat`'s.
pub fn localised(time: &str, options: &str) -> String {
    loader::format_time(time, options)
}

/// Those of the `facts` that there are, on one line.
pub fn facts(facts: impl IntoIterator<Item = Option<String>>) -> String {
    facts.into_iter().flatten().map(|fact| isolated(&fact)).collect::<Vec<_>>().join(" · ")
}

/// A display name. Those that the server gives to built-in bots and to people who have left are translated.
pub fn name(display_name: &str) -> String {
    if display_name == "Former player" {
        return t!("player.former").to_owned();
    }
    let (level, number) = display_name.split_once(" bot").unwrap_or_default();
    let is_numbered = number.bytes().all(|byte| byte == b' ' || byte.is_ascii_digit());
    match level {
        "Easy" if is_numbered => [bot_name(BotLevel::Easy), number].concat(),
        "Medium" if is_numbered => [bot_name(BotLevel::Medium), number].concat(),
        "Hard" if is_numbered => [bot_name(BotLevel::Hard), number].concat(),
        _ => display_name.to_owned(),
    }
}

pub fn names<'a>(display_names: impl IntoIterator<Item = &'a String>) -> String {
    series(display_names.into_iter().map(|display_name| name(display_name)))
}

pub fn bot_name(level: BotLevel) -> &'static str {
    match level {
        BotLevel::Easy => t!("player.built_in.easy"),
        BotLevel::Medium => t!("player.built_in.medium"),
        BotLevel::Hard => t!("player.built_in.hard"),
    }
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
