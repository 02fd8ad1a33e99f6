//! What mouse, touch and keys mean on a grid of squares.

use match3::Pos;
use yew::KeyboardEvent;

/// A finger trembles this far, in pixels, which at a square's edge must not turn a tap into a drag.
const TREMBLE: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// The pointer went down on a square.
    Press(Pos),
    /// The pointer, pressed at `from`, has come to another square.
    Drag {
        from: Pos,
        to: Pos,
    },
    /// The pointer came up without leaving its square.
    Tap(Pos),
    /// An arrow key moved the cursor.
    Step {
        from: Pos,
        to: Pos,
        shift: bool,
    },
    Space(Pos),
    Enter(Pos),
    Escape,
}

/// A pointer that is down.
#[derive(Clone, Copy)]
pub struct Stroke {
    from: Pos,
    first_pixel: [i32; 2],
    /// The last other square that it came to.
    reached: Option<Pos>,
}

impl Stroke {
    pub fn begin(from: Pos, pixel: [i32; 2]) -> Self {
        Self { from, first_pixel: pixel, reached: None }
    }

    /// The pointer has moved to `pixel`, which is in the square `to`.
    pub fn extend(&mut self, to: Pos, [x, y]: [i32; 2]) -> Option<Gesture> {
        let [first_x, first_y] = self.first_pixel;
        let is_deliberate = self.reached.is_some() || x.abs_diff(first_x).max(y.abs_diff(first_y)) > TREMBLE;
        if to == self.reached.unwrap_or(self.from) || !is_deliberate {
            return None;
        }
        self.reached = Some(to);
        Some(Gesture::Drag { from: self.from, to })
    }

    pub fn end(self) -> Option<Gesture> {
        self.reached.is_none().then_some(Gesture::Tap(self.from))
    }
}

/// `at` is the square that has the focus.
pub fn of_key(event: &KeyboardEvent, at @ [x, y]: Pos, [columns, rows]: [u8; 2]) -> Option<Gesture> {
    if event.ctrl_key() || event.alt_key() || event.meta_key() {
        return None;
    }
    let to = match event.key().as_str() {
        "ArrowLeft" => [x.saturating_sub(1), y],
        "ArrowRight" => [(x + 1).min(columns - 1), y],
        "ArrowUp" => [x, y.saturating_sub(1)],
        "ArrowDown" => [x, (y + 1).min(rows - 1)],
        " " => return Some(Gesture::Space(at)),
        "Enter" => return Some(Gesture::Enter(at)),
        "Escape" => return Some(Gesture::Escape),
        _ => return None,
    };
    Some(Gesture::Step { from: at, to, shift: event.shift_key() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tremble_over_a_squares_edge_is_still_a_tap() {
        let mut stroke = Stroke::begin([0, 0], [48, 20]);
        assert_eq!(stroke.extend([1, 0], [52, 20]), None);
        assert_eq!(stroke.end(), Some(Gesture::Tap([0, 0])));
    }

    #[test]
    fn a_drag_tells_of_each_square_once_and_ends_in_no_tap() {
        let mut stroke = Stroke::begin([0, 0], [25, 20]);
        assert_eq!(stroke.extend([1, 0], [60, 20]), Some(Gesture::Drag { from: [0, 0], to: [1, 0] }));
        assert_eq!(stroke.extend([1, 0], [70, 20]), None);
        assert_eq!(stroke.extend([0, 0], [25, 20]), Some(Gesture::Drag { from: [0, 0], to: [0, 0] }));
        assert_eq!(stroke.end(), None);
    }
}
