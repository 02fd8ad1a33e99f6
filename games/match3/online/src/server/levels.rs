//! Finding and reading levels.

use match3::{BuiltinLevel, Level, builtin_levels};
use protocol::{ApiError, ErrorCode};

use crate::levels::LevelInfo;

/// A level without its comments. It is repeated in every `lobby` event.
const MAX_LEVEL_BYTES: usize = 4096;

/// The reply to `GET /api/levels`.
pub fn level_list() -> Vec<LevelInfo> {
    let describe = |level: &BuiltinLevel| {
        let title = Level::parse(level.text).ok()?.name().to_owned();
        Some(LevelInfo { name: level.id.to_owned(), title, text: level.text.to_owned() })
    };
    builtin_levels().iter().filter_map(describe).collect()
}

pub(super) fn parse(text: &str) -> Result<Level, ApiError> {
    Level::parse(text).map_err(|problems| {
        let detail = format!("level_text is not a valid level: {problems}");
        ApiError::new(ErrorCode::InvalidInput, detail).in_field("level_text")
    })
}

/// The text as a room keeps it. `field` is where it came from.
pub(super) fn for_a_room(level: &Level, field: &str) -> Result<String, ApiError> {
    let text = level.to_string();
    if text.len() > MAX_LEVEL_BYTES {
        return Err(ApiError::invalid(field, format!("must fit {MAX_LEVEL_BYTES} bytes, comments aside")));
    }
    Ok(text)
}

/// The first built-in level if `name` is `None`.
pub(super) fn builtin(name: Option<&str>) -> Result<&'static BuiltinLevel, ApiError> {
    let found = builtin_levels().iter().find(|level| name.is_none_or(|name| name == level.id));
    found.ok_or_else(|| ApiError::invalid("level", "must be a name from /api/levels"))
}

pub(super) fn title(level: &Level) -> String {
    match level.name() {
        "" => "Untitled level".to_owned(),
        name => name.to_owned(),
    }
}
