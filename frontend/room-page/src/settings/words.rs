use protocol::{Game, GameSettings, Lobby, Mode};
use ui::format;

/// The settings in one line.
pub fn summary(lobby: &Lobby) -> String {
    let mode = if lobby.mode == Mode::Ranked { "Ranked" } else { "Casual" };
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

pub fn how_to_play(game: Game) -> [&'static str; 3] {
    match game {
        Game::Sudoku => [
            "Everyone gets the same puzzle on a grid of their own. Each row, column and box takes 1 to 9 once.",
            "A right digit stays. A wrong one is a mistake, and one too many puts you out.",
            "The first full grid wins. If time runs out, the most right cells do.",
        ],
        Game::Territory => [
            "Take turns placing a piece, on any free tile that is not your rival's.",
            "Line up three to claim that whole line, as far as the edge or a rival's piece. The three then leave the board.",
            "After 50 turns, whoever holds more tiles wins.",
        ],
        Game::Match3 => [
            "Everyone gets the same level on a board of their own. Swap neighbours to line up three or more.",
            "Longer lines and corners leave special pieces that clear far more.",
            "The first to meet the goals wins. If nobody does, the closest does.",
        ],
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
