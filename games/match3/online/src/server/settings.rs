//! Choosing a race's level.

use protocol::{ApiError, Mode};

use super::levels;
use crate::settings::{Match3Settings, Match3SettingsChange};

/// A level without its comments. It is repeated in every `lobby` event.
const MAX_LEVEL_BYTES: usize = 4096;

pub(super) fn updated(
    current: Option<Match3Settings>,
    change: Match3SettingsChange,
    mode: Mode,
    time_limit_min: f64,
) -> Result<Match3Settings, ApiError> {
    let settings = match (change.level, change.level_text, current) {
        (Some(_), Some(_), _) => {
            return Err(ApiError::invalid("level_text", "cannot be given together with level"));
        }
        (None, Some(text), _) => with_brought_level(&text, time_limit_min)?,
        (None, None, Some(current)) => Match3Settings { time_limit_min, ..current },
        (name, None, _) => with_builtin_level(name.as_deref(), time_limit_min)?,
    };
    if settings.level.is_none() && mode == Mode::Ranked {
        let complaint = "is for casual races: a ranked one uses a built-in level";
        return Err(ApiError::invalid("level_text", complaint));
    }
    Ok(settings)
}

fn with_brought_level(text: &str, time_limit_min: f64) -> Result<Match3Settings, ApiError> {
    let level = levels::parse(text)?;
    let text = level.to_string();
    if text.len() > MAX_LEVEL_BYTES {
        let complaint = format!("must fit {MAX_LEVEL_BYTES} bytes, comments aside");
        return Err(ApiError::invalid("level_text", complaint));
    }
    Ok(Match3Settings {
        level: None,
        level_text: Some(text),
        level_title: levels::title(&level),
        time_limit_min,
    })
}

fn with_builtin_level(name: Option<&str>, time_limit_min: f64) -> Result<Match3Settings, ApiError> {
    let builtin = levels::builtin(name)?;
    let level_title = levels::title(&levels::parse(builtin.text)?);
    Ok(Match3Settings { level: Some(builtin.id.to_owned()), level_text: None, level_title, time_limit_min })
}
