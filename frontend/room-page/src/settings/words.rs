use protocol::{GameSettings, Lobby};
use ui::format;

/// The settings in one line.
pub fn summary(lobby: &Lobby) -> String {
    let mode = format::mode(lobby.mode);
    match &lobby.settings {
        GameSettings::Sudoku(settings) => format!(
            "{mode} · {}{} · {} · {}\u{a0}allowed",
            format::difficulty(settings.difficulty),
            if settings.puzzle_id.is_some() { ", the host's own puzzle" } else { "" },
            duration(seconds(settings.time_limit_min)),
            format::count(settings.mistake_limit.into(), "mistake").replace(' ', "\u{a0}"),
        ),
        GameSettings::Territory(settings) => match settings.turn_limit_s {
            Some(limit) => format!("{mode} · {} a turn", duration(limit.into())),
            None => format!("{mode} · No turn clock"),
        },
        GameSettings::Match3(settings) => {
            format!("{mode} · {} · {}", settings.level_title, duration(seconds(settings.time_limit_min)))
        }
    }
}

pub fn seconds(minutes: f64) -> u32 {
    (minutes * 60.0).round() as u32
}

pub fn duration(seconds: u32) -> String {
    match (seconds / 60, seconds % 60) {
        (0, seconds) => format!("{seconds} s"),
        (minutes, 0) => format!("{minutes} min"),
        (minutes, seconds) => format!("{minutes} min {seconds} s"),
    }
}
