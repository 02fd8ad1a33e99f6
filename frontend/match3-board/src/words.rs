//! The board in words, for screen readers and for labels.

use match3::{Cell, Event, EventKind, GoalKind, GoalProgress, Move, Piece, Pos, Snapshot, Special};
use ui::format::count;

use crate::art::gem;

pub fn place([x, y]: Pos) -> String {
    format!("row {}, column {}", y + 1, x + 1)
}

pub fn piece(piece: Piece) -> &'static str {
    match piece {
        Piece::Plain(color) => gem(color).name,
        Piece::Special(Special::RowRocket) => "row rocket",
        Piece::Special(Special::ColumnRocket) => "column rocket",
        Piece::Special(Special::Bomb) => "bomb",
        Piece::Special(Special::Rainbow) => "rainbow",
    }
}

pub fn cell(cell: Cell) -> String {
    match cell {
        Cell::Hole => "hole".to_owned(),
        Cell::Box(points) => if points > 1 { "strong box" } else { "box" }.to_owned(),
        Cell::Open { piece: held, grass, ice } => layered(held.map_or("empty", piece), grass, ice),
    }
}

/// `red heart, under ice, on thick grass`.
pub fn layered(content: &str, grass: u8, ice: u8) -> String {
    let ice = ["", ", under ice", ", under thick ice"][usize::from(ice.min(2))];
    let grass = ["", ", on grass", ", on thick grass"][usize::from(grass.min(2))];
    format!("{content}{ice}{grass}")
}

/// What a goal counts: `red hearts`, `grass`.
pub fn goal(kind: GoalKind, color: Option<u8>) -> String {
    match kind {
        GoalKind::Color => format!("{}s", gem(color.unwrap_or(0)).name),
        GoalKind::Box => "box hits".to_owned(),
        GoalKind::Grass | GoalKind::Ice => kind.name().to_owned(),
    }
}

pub fn progress(progress: &GoalProgress) -> String {
    let what = goal(progress.kind, progress.color);
    match progress.remaining() {
        0 => format!("{what}: done"),
        left => format!("{what}: {left} to go"),
    }
}

/// A move as an instruction.
pub fn instruction(Move { from, to }: Move) -> String {
    match to {
        Some(to) => format!("Swap {} with {}.", place(from), place(to)),
        None => format!("Fire {}.", place(from)),
    }
}

/// What a move did, and where that leaves the game.
pub fn outcome(events: &[Event], position: &Snapshot) -> String {
    let cleared = events.iter().filter(|event| matches!(event.kind, EventKind::Cleared { .. })).count();
    let mut sentences = vec![format!("Cleared {}", count(cleared as u32, "piece"))];
    let specials_made = events.iter().filter_map(|event| match event.kind {
        EventKind::SpecialCreated { special, .. } => {
            Some(format!("Made a {}", piece(Piece::Special(special))))
        }
        _ => None,
    });
    sentences.extend(specials_made.take(3));
    if events.iter().any(|event| matches!(event.kind, EventKind::Shuffled { .. })) {
        sentences.push("No move was left, so the board was shuffled".to_owned());
    }
    sentences.extend(position.goals.iter().map(progress));
    sentences.push(format!("{} left.", count(position.moves_left, "move")));
    sentences.join(". ")
}
