//! The board in words, for screen readers and for labels.

use catalogue::t;
use match3::{Cell, Event, EventKind, GoalKind, GoalProgress, Move, Piece, Pos, Snapshot, Special};

/// A rainbow can make dozens of specials, and nobody wants to hear of them all.
const MOST_SPECIALS_TOLD: usize = 3;

pub fn place([x, y]: Pos) -> String {
    t!("board.place", row = u16::from(y) + 1, column = u16::from(x) + 1)
}

pub fn piece(piece: Piece) -> &'static str {
    match piece {
        Piece::Plain(color) => color_names(color).piece,
        Piece::Special(Special::RowRocket) => t!("piece.row_rocket"),
        Piece::Special(Special::ColumnRocket) => t!("piece.column_rocket"),
        Piece::Special(Special::Bomb) => t!("piece.bomb"),
        Piece::Special(Special::Rainbow) => t!("piece.rainbow"),
    }
}

struct ColorNames {
    piece: &'static str,
    goal: &'static str,
}

/// In the order of [`art::gem`](crate::art::gem), and wrapping around as it does.
fn color_names(color: u8) -> ColorNames {
    match color % 6 {
        0 => ColorNames { piece: t!("piece.red"), goal: t!("goal.red") },
        1 => ColorNames { piece: t!("piece.blue"), goal: t!("goal.blue") },
        2 => ColorNames { piece: t!("piece.yellow"), goal: t!("goal.yellow") },
        3 => ColorNames { piece: t!("piece.green"), goal: t!("goal.green") },
        4 => ColorNames { piece: t!("piece.purple"), goal: t!("goal.purple") },
        _ => ColorNames { piece: t!("piece.orange"), goal: t!("goal.orange") },
    }
}

pub fn cell(cell: Cell) -> String {
    match cell {
        Cell::Hole => t!("cell.hole").to_owned(),
        Cell::Box(..=1) => t!("cell.box").to_owned(),
        Cell::Box(_) => t!("cell.strong_box").to_owned(),
        Cell::Open { piece: held, grass, ice } => layered(held.map_or(t!("cell.empty"), piece), grass, ice),
    }
}

/// `red heart, under ice, on thick grass`.
pub fn layered(content: &str, grass: u8, ice: u8) -> String {
    let content = match ice {
        0 => content.to_owned(),
        1 => t!("cell.under_ice", content),
        _ => t!("cell.under_thick_ice", content),
    };
    match grass {
        0 => content,
        1 => t!("cell.on_grass", content),
        _ => t!("cell.on_thick_grass", content),
    }
}

/// What a goal counts: `red hearts`, `grass`.
pub fn goal(kind: GoalKind, color: Option<u8>) -> String {
    let name = match kind {
        GoalKind::Color => color_names(color.unwrap_or(0)).goal,
        GoalKind::Grass => t!("goal.grass"),
        GoalKind::Ice => t!("goal.ice"),
        GoalKind::Box => t!("goal.box"),
    };
    name.to_owned()
}

/// A label for a goal's picture.
pub fn progress(progress: &GoalProgress) -> String {
    let goal = goal(progress.kind, progress.color);
    match progress.remaining() {
        0 => t!("goal.met", goal),
        left => t!("goal.unmet", goal, left),
    }
}

/// A move as an instruction.
pub fn instruction(Move { from, to }: Move) -> String {
    match to {
        Some(to) => t!("move.swap", from = place(from), to = place(to)),
        None => t!("move.fire", from = place(from)),
    }
}

/// That the rules do not allow a move.
pub fn refusal(Move { from, to }: Move) -> String {
    match to {
        Some(to) => t!("move.cannot_swap", from = place(from), to = place(to)),
        None => t!("move.cannot_fire", from = place(from)),
    }
}

/// What a move did, and where that leaves the game.
pub fn outcome(events: &[Event], position: &Snapshot) -> String {
    let cleared = events.iter().filter(|event| matches!(event.kind, EventKind::Cleared { .. })).count();
    let mut sentences = vec![t!("outcome.cleared", count = cleared)];
    sentences.extend(events.iter().filter_map(special_made).take(MOST_SPECIALS_TOLD).map(str::to_owned));
    if events.iter().any(|event| matches!(event.kind, EventKind::Shuffled { .. })) {
        sentences.push(t!("outcome.shuffled").to_owned());
    }
    sentences.extend(position.goals.iter().map(progress_sentence));
    sentences.push(t!("outcome.moves_left", count = position.moves_left));
    sentences.join(" ")
}

fn special_made(event: &Event) -> Option<&'static str> {
    let EventKind::SpecialCreated { special, .. } = event.kind else { return None };
    Some(match special {
        Special::RowRocket => t!("outcome.made_row_rocket"),
        Special::ColumnRocket => t!("outcome.made_column_rocket"),
        Special::Bomb => t!("outcome.made_bomb"),
        Special::Rainbow => t!("outcome.made_rainbow"),
    })
}

fn progress_sentence(progress: &GoalProgress) -> String {
    let goal = goal(progress.kind, progress.color);
    match progress.remaining() {
        0 => t!("outcome.goal_met", goal),
        left => t!("outcome.goal_unmet", goal, left),
    }
}

#[cfg(test)]
mod tests {
    use match3::{Game, Level};

    use super::*;

    #[test]
    fn a_cell_is_told_from_the_top_down() {
        let buried = Cell::Open { piece: Some(Piece::Plain(0)), grass: 2, ice: 1 };
        assert_eq!(cell(buried), "red heart, under ice, on thick grass");
    }

    #[test]
    fn a_move_is_told_in_whole_sentences() {
        let text = "size 4 4\nmoves 2\ncolors 4\ngoal color 0 99\ngrid\n0 0 1 2\n1 2 0 3\n2 3 1 0\n3 1 2 1";
        let mut game = Game::new(&Level::parse(text).unwrap(), 1);
        let mut events = game.play(Move::swap([2, 1], [2, 0])).unwrap();
        events.retain(|event| event.phase == 0);
        let position = game.snapshot();
        let left = position.goals[0].remaining();
        assert_eq!(
            outcome(&events, &position),
            format!("Cleared 3 pieces. red hearts: {left} to go. 1 move left.")
        );
    }
}
