//! The keys that the board uses.

use territory::Cell;

/// The number of the last row, and of the last column.
const EDGE: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Step(Step),
    Place,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Up,
    Down,
    Left,
    Right,
    RowStart,
    RowEnd,
    Top,
    Bottom,
}

impl Key {
    /// `name` is a keyboard event's `key`.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "Enter" | " " => Self::Place,
            "ArrowUp" => Self::Step(Step::Up),
            "ArrowDown" => Self::Step(Step::Down),
            "ArrowLeft" => Self::Step(Step::Left),
            "ArrowRight" => Self::Step(Step::Right),
            "Home" => Self::Step(Step::RowStart),
            "End" => Self::Step(Step::RowEnd),
            "PageUp" => Self::Step(Step::Top),
            "PageDown" => Self::Step(Step::Bottom),
            _ => return None,
        })
    }
}

impl Step {
    /// Where this leads from `cell`. The edges stop it.
    pub fn taken_from(self, cell: Cell) -> Cell {
        let (row, column) = (cell.row(), cell.column());
        let (row, column) = match self {
            Self::Up => (row.saturating_sub(1), column),
            Self::Down => (EDGE.min(row + 1), column),
            Self::Left => (row, column.saturating_sub(1)),
            Self::Right => (row, EDGE.min(column + 1)),
            Self::RowStart => (row, 0),
            Self::RowEnd => (row, EDGE),
            Self::Top => (0, column),
            Self::Bottom => (EDGE, column),
        };
        Cell::new(row * 9 + column).unwrap_or(cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_move_within_the_edges() {
        let mut cursor = Cell::new(40).unwrap();
        for (name, expected) in [
            ("End", 44),
            ("ArrowRight", 44),
            ("PageUp", 8),
            ("ArrowUp", 8),
            ("Home", 0),
            ("ArrowLeft", 0),
            ("ArrowDown", 9),
            ("PageDown", 72),
            ("ArrowDown", 72),
            ("ArrowRight", 73),
            ("ArrowUp", 64),
            ("ArrowLeft", 63),
        ] {
            let Some(Key::Step(step)) = Key::named(name) else { panic!("{name} is no step") };
            cursor = step.taken_from(cursor);
            assert_eq!(cursor.index(), expected, "after {name}");
        }
    }

    #[test]
    fn enter_and_space_place_and_tab_is_the_browsers() {
        assert_eq!(["Enter", " ", "Tab"].map(Key::named), [Some(Key::Place), Some(Key::Place), None]);
    }
}
