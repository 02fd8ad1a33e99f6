//! Which runs a new piece completes, and how far their lines reach.

use crate::cell::{BOARD, Bits, Cell, STRIDE};

/// The shift that moves one cell along each axis: across, down, and the two diagonals.
pub(crate) const AXES: [u8; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/// What a placement scores. Both sets are empty when it completes no run.
#[derive(Clone, Copy, Default)]
pub(crate) struct Scoring {
    /// The pieces of the completed runs, the new one included.
    pub runs: Bits,
    /// Every tile on their lines, up to the edge or an opposing piece.
    pub tiles: Bits,
}

/// What a new piece on `cell` scores, given both sides' pieces.
pub(crate) fn scoring(cell: Cell, own: Bits, opposing: Bits) -> Scoring {
    let piece = cell.bit();
    let mut scoring = Scoring::default();
    for axis in AXES {
        if completing_along(axis, own) & piece != 0 {
            scoring.runs |= extend(piece, axis, own);
            scoring.tiles |= extend(piece, axis, BOARD & !opposing);
        }
    }
    scoring
}

/// The cells, free or not, where one more piece would make a run of three or more along `axis`.
pub(crate) fn completing_along(axis: u8, own: Bits) -> Bits {
    let (after, before) = (own << axis, own >> axis);
    after & (after << axis) | after & before | before & (before >> axis)
}

/// Grows `line` both ways along `axis` for as long as it stays within `through`.
pub(crate) fn extend(mut line: Bits, axis: u8, through: Bits) -> Bits {
    // The stride doubles each round, so four rounds cross the board.
    let (mut forward, mut backward) = (through, through);
    for stride in [axis, 2 * axis, 4 * axis, 8 * axis] {
        line |= forward & (line << stride) | backward & (line >> stride);
        forward &= forward << stride;
        backward &= backward >> stride;
    }
    line
}
