//! Finding and reading levels.

use match3::{BuiltinLevel, Level, builtin_levels};
use protocol::{ApiError, ErrorCode};

use crate::levels::LevelInfo;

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
