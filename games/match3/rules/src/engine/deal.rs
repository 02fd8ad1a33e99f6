//! The start board.

use super::bits::{Bits, Index};
use super::{Layout, Planes, Silent, gravity};
use crate::board::MAX_CELLS;
use crate::rng::Rng;
use crate::{MAX_SIDE, Piece};

/// Blank slots around the board, for looking two columns past its edge.
const MARGIN: usize = 2 * MAX_SIDE as usize;

/// Gives each random cell a colour that makes no line with the two cells left of it or the two above it,
/// then fills the empty cells.
pub(super) fn deal<B: Bits>(layout: &Layout<B>, rng: &mut Rng) -> Planes<B> {
    let mut planes = layout.authored;
    let slot = |index: Index| index as usize + MARGIN;
    // Each cell's colour as a one-bit set, so that `&` finds a pair.
    let mut colors = [0u8; MARGIN + MAX_CELLS + MARGIN];
    for index in planes.plain.indices() {
        colors[slot(index)] = 1 << planes.code_at(index);
    }

    let column = layout.height as usize;
    let has_two_above = layout.down(layout.down(B::ALL));

    for index in layout.in_reading_order(layout.random) {
        let here = slot(index);
        let pair_above = if has_two_above.has(index) { colors[here + 1] & colors[here + 2] } else { 0 };
        let barred = colors[here - column] & colors[here - 2 * column] | pair_above;
        // Draw among the other colours, then step over the one or two that are barred.
        let bars = [barred, barred & barred.wrapping_sub(1)];
        let choices = u32::from(layout.colors) - u32::from(bars[0] != 0) - u32::from(bars[1] != 0);
        let color = bars
            .iter()
            .fold(rng.below(choices), |color, bar| color + u32::from(color >= bar.trailing_zeros()));
        colors[here] = 1 << color;
        planes.put(index, Piece::Plain(color as u8));
    }

    gravity::settle(layout, &mut planes, rng, &mut Silent);
    planes
}
