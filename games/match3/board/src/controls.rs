//! Which move a gesture asks for. Whether the move is legal is the engine's to say.

use match3::{Board, Cell, Move, Piece, Pos};

use crate::gesture::Gesture;

#[derive(Debug, PartialEq)]
pub enum Intent {
    Select(Option<Pos>),
    Play(Move),
}

pub fn intent(gesture: Gesture, selected: Option<Pos>, board: &Board) -> Option<Intent> {
    let piece = |at| board.get(at).and_then(Cell::piece);
    let is_special = |at| matches!(piece(at), Some(Piece::Special(_)));
    // Tapping a special next to another only selects it, or the two could never be combined by taps.
    let has_partner = |at| board.cells().any(|(other, _)| are_neighbours(at, other) && is_special(other));
    let swap = |from, to| Some(Intent::Play(Move::swap(from, to)));
    match gesture {
        Gesture::Drag { from, to } if piece(from).is_some() => swap(from, step_towards(from, to)),
        Gesture::Step { from, to, shift } if from != to && (shift || selected == Some(from)) => {
            swap(from, to)
        }
        Gesture::Tap(at) if selected.is_some_and(|from| are_neighbours(from, at)) => swap(selected?, at),
        Gesture::Tap(at) if is_special(at) && (selected == Some(at) || !has_partner(at)) => {
            Some(Intent::Play(Move::tap(at)))
        }
        Gesture::Enter(at) if is_special(at) => Some(Intent::Play(Move::tap(at))),
        Gesture::Tap(at) | Gesture::Space(at) | Gesture::Enter(at) => {
            Some(Intent::Select((selected != Some(at) && piece(at).is_some()).then_some(at)))
        }
        Gesture::Escape => Some(Intent::Select(None)),
        Gesture::Press(_) | Gesture::Drag { .. } | Gesture::Step { .. } => None,
    }
}

fn are_neighbours(a: Pos, b: Pos) -> bool {
    a[0].abs_diff(b[0]) + a[1].abs_diff(b[1]) == 1
}

/// A quick swipe can skip squares.
fn step_towards(from: Pos, to: Pos) -> Pos {
    let axis = usize::from(from[1].abs_diff(to[1]) > from[0].abs_diff(to[0]));
    let mut next = from;
    next[axis] = to[axis].clamp(from[axis].saturating_sub(1), from[axis] + 1);
    next
}

#[cfg(test)]
mod tests {
    use super::*;

    fn asked(gesture: Gesture, selected: Option<Pos>) -> Option<Intent> {
        intent(gesture, selected, &"0 1 2 o\nh v 3 #".parse().unwrap())
    }

    #[test]
    fn a_long_swipe_swaps_with_the_nearest_piece_on_its_way() {
        let swipe = Gesture::Drag { from: [0, 0], to: [3, 1] };
        assert_eq!(asked(swipe, None), Some(Intent::Play(Move::swap([0, 0], [1, 0]))));
    }

    #[test]
    fn a_tap_fires_a_special_unless_it_could_be_combined() {
        assert_eq!(asked(Gesture::Tap([3, 0]), None), Some(Intent::Play(Move::tap([3, 0]))));
        assert_eq!(asked(Gesture::Tap([0, 1]), None), Some(Intent::Select(Some([0, 1]))));
        assert_eq!(asked(Gesture::Tap([0, 1]), Some([0, 1])), Some(Intent::Play(Move::tap([0, 1]))));
        assert_eq!(asked(Gesture::Tap([1, 1]), Some([0, 1])), Some(Intent::Play(Move::swap([0, 1], [1, 1]))));
    }

    #[test]
    fn an_arrow_swaps_only_a_piece_that_was_picked_up_or_with_shift() {
        let step = |shift| Gesture::Step { from: [0, 0], to: [1, 0], shift };
        let swap = Some(Intent::Play(Move::swap([0, 0], [1, 0])));
        assert_eq!(asked(step(false), None), None);
        assert_eq!(asked(step(false), Some([0, 0])), swap);
        assert_eq!(asked(step(true), None), swap);
    }
}
