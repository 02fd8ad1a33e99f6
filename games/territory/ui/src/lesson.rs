//! How a first game teaches itself.

use catalogue::t;
use kit::play::Lesson;
use territory::{Cell, Player, Position};
use yew::Html;

pub const TURNS_TO_LEARN: u8 = 12;
const STEPS: usize = 3;

/// The step to show to whoever plays `side`, and the cell that it is about.
pub fn step(lesson: &Lesson, position: &Position, side: Player) -> (Html, Option<Cell>) {
    let pieces = position.pieces();
    let own: Vec<Cell> =
        (0..81).filter_map(Cell::new).filter(|cell| pieces[cell.index()] == side.number()).collect();
    let (step, text) = match (position.score(side), own.len()) {
        (0, 0) => (1, t!("lesson.place")),
        (0, _) => (2, t!("lesson.line_up")),
        _ => (3, t!("lesson.hold")),
    };
    // A cell that claims, or else one beside a piece of their own, as near the middle as can be.
    let promise = |&cell: &Cell| {
        let claimed = position.preview(cell).map_or(0, |turn| turn.claimed.len());
        let is_beside = own
            .iter()
            .any(|piece| piece.row().abs_diff(cell.row()) + piece.column().abs_diff(cell.column()) == 1);
        (claimed, is_beside, 8 - cell.row().abs_diff(4) - cell.column().abs_diff(4))
    };
    let marked =
        position.legal_cells().max_by_key(promise).filter(|_| step < STEPS && position.to_move() == side);
    (lesson.view(step, STEPS, text), marked)
}
