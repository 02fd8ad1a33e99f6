//! The start board.

use super::planes::ByColor;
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
            let mut dealt = ByColor::default();
            for &(at, index) in &layout.random {
                let back = |slots| colors[slot(at) - slots];
                let color = rng.color(palette & !(back(1) & back(2) | back(ROW) & back(2 * ROW)));
                colors[slot(at)] = 1 << color;
                dealt.add(index, color);
            }
            planes.paint(&dealt);

            gravity::settle(cpu, layout, &mut planes, rng, &mut Silent);
        },
    );
    planes
}
