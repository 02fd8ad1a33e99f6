//! Choosing a race's level.

use protocol::{ApiError, Mode};
use room::SettingsUpdate;

use super::{Match3Race, levels, packs::PackExcerpt};
use crate::settings::{Match3Settings, Match3SettingsChange};

pub(super) fn updated(
    update: SettingsUpdate<Match3Race>,
    time_limit_min: f64,
) -> Result<Match3Settings, ApiError> {
    let Match3SettingsChange { level, level_text, pack_id, pack_level, .. } = update.change;
    if pack_level.is_some() && pack_id.is_none() {
        return Err(ApiError::invalid("pack_level", "needs a pack_id"));
    }
    let settings = match (level, pack_id, level_text, update.current) {
        (Some(_), Some(_), ..) => {
            return Err(ApiError::invalid("pack_id", "cannot be given together with level"));
        }
        (Some(_), _, Some(_), _) => {
            return Err(ApiError::invalid("level_text", "cannot be given together with level"));
        }
        (None, Some(id), ..) => {
            let excerpt = update.brought.or(update.kept).filter(|excerpt| excerpt.pack_id == id);
            let excerpt = excerpt.ok_or_else(|| ApiError::invalid("pack_id", "cannot be used here"))?;
            with_pack_level(&excerpt, pack_level.unwrap_or(0), time_limit_min)?
        }
        (None, None, Some(text), _) => with_brought_level(&text, time_limit_min)?,
        (None, None, None, Some(current)) => Match3Settings { time_limit_min, ..current },
        (name, None, None, _) => with_builtin_level(name.as_deref(), time_limit_min)?,
    };
    if settings.level.is_none() && update.mode == Mode::Ranked {
        let field = if settings.pack_id.is_some() { "pack_id" } else { "level_text" };
        return Err(ApiError::invalid(field, "is for casual races: a ranked one uses a built-in level"));
    }
    Ok(settings)
}

fn with_pack_level(
    excerpt: &PackExcerpt,
    wanted: u32,
    time_limit_min: f64,
) -> Result<Match3Settings, ApiError> {
    let (place, text) = excerpt.nearest(wanted)?;
    Ok(Match3Settings {
        pack_id: Some(excerpt.pack_id.clone()),
        pack_level: Some(place),
        ..with_brought_level(text, time_limit_min)?
    })
}

fn with_brought_level(text: &str, time_limit_min: f64) -> Result<Match3Settings, ApiError> {
    let level = levels::parse(text)?;
    Ok(Match3Settings {
        level: None,
        level_text: Some(levels::for_a_room(&level, "level_text")?),
        level_title: levels::title(&level),
        pack_id: None,
        pack_level: None,
        time_limit_min,
    })
}

fn with_builtin_level(name: Option<&str>, time_limit_min: f64) -> Result<Match3Settings, ApiError> {
    let builtin = levels::builtin(name)?;
    Ok(Match3Settings {
        level: Some(builtin.id.to_owned()),
        level_text: None,
        ..with_brought_level(builtin.text, time_limit_min)?
    })
}
