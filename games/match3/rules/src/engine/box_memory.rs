//! Keeping an iced line from hitting the same box on every pass of a move.

use super::lines::Runs;
use super::{Bits, Layout};

/// For each direction, the cells that have damaged the box on that side during this move and still hold
/// their piece.
#[derive(Default)]
pub(super) struct BoxMemory<B>(pub [B; 4]);

impl<B: Bits> BoxMemory<B> {
    /// Which of the boxes a group damages. Remembers the hits of its `iced` cells, and forgets the others'.
    #[cold]
    pub fn boxes_hit(&mut self, layout: &Layout<B>, group: Runs<B>, boxes: B, iced: B) -> B {
        let mut damaged = B::NONE;
        for cell in group.in_order(layout).map(B::only) {
            let sides = [layout.up(cell), layout.right(cell), layout.down(cell), layout.left(cell)];
            for (side, remembered) in sides.into_iter().zip(&mut self.0) {
                if (side & boxes & !damaged).any() && !(*remembered & cell).any() {
                    damaged |= side;
                    *remembered |= cell;
                }
                *remembered &= !cell | iced;
            }
        }
        damaged
    }
}
