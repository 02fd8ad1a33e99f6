//! The start board.

use super::planes::Pieces;
use super::{Bits, Layout, Planes, Silent, gravity};
use crate::Pos;
use crate::rng::Rng;

/// Gives each random cell a colour that makes no line with the two cells left of it or the two above it,
/// then fills the empty cells.
pub(super) fn deal<B: Bits>(layout: &Layout<B>, rng: &mut Rng) -> Planes<B> {
    let mut planes = layout.authored;
    // Each cell's colour as a one-bit set, so that `&` finds a pair. Rows are wider than any board, and two
    // blank ones come first, so a look past an edge finds nothing.
    const ROW: usize = 16;
    let mut colors = [0u8; 2 * ROW + 256];
    let slot = |[x, y]: Pos| 2 * ROW + usize::from(ROW as u8 * y + x);
    for index in planes.plain.indices() {
        colors[slot(layout.pos(index))] = 1 << planes.code_at(index);
    }

    layout.cpu.run(
        #[inline(always)]
        |cpu| {
            let palette = layout.palette;
            let mut dealt = Pieces::default();
            // Each colour is stored one round late, so that the next cell does not wait to read it back.
            let (mut last_slot, mut last) = (0, 0);
            for &(at, index) in &layout.random {
                let left = colors[slot(at) - 1] | if last_slot == slot(at) - 1 { last } else { 0 };
                colors[last_slot] = last;
                let back = |slots| colors[slot(at) - slots];
                let color = rng.color(palette & !(left & back(2) | back(ROW) & back(2 * ROW)));
                (last_slot, last) = (slot(at), 1 << color);
                dealt.add(index, color);
            }
            planes.paint(dealt);

            gravity::settle(cpu, layout, &mut planes, rng, &mut Silent);
        },
    );
    planes
}
