//! Numbers, times and errors as people read them.

use js_sys::Date;
use protocol::{ApiError, BotLevel, Difficulty, ErrorCode, Game, Mode};

/// `9:05`, or `1:09:05`.
pub fn clock(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `1 mistake`, `2 mistakes`.
pub fn count(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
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
        Mode::Casual => "Casual",
        Mode::Ranked => "Ranked",
    }
}

/// A game's name without the "race".
pub fn game(game: Game) -> &'static str {
    game.title().trim_end_matches(" race")
}

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "Easy",
        Difficulty::Medium => "Medium",
        Difficulty::Hard => "Hard",
        Difficulty::Expert => "Expert",
        Difficulty::Beyond => "Beyond expert",
    }
}

pub fn bot_level(level: BotLevel) -> &'static str {
    match level {
        BotLevel::Easy => "Easy",
        BotLevel::Medium => "Medium",
        BotLevel::Hard => "Hard",
    }
}

/// What went wrong and, for a limit, how long it lasts.
pub fn error(error: &ApiError) -> String {
    match (error.code, error.retry_after) {
        (_, Some(seconds)) => format!("{} Try again in {}.", error.detail, wait(seconds)),
        (ErrorCode::MissingToken | ErrorCode::NoSession, _) => {
            "You have been signed out. Sign in again.".into()
        }
        _ => error.detail.clone(),
    }
}

fn wait(seconds: u32) -> String {
    match seconds {
        ..=90 => count(seconds, "second"),
        91..=5400 => count(seconds.div_ceil(60), "minute"),
        _ => count(seconds.div_ceil(3600), "hour"),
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
