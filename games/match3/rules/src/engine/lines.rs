//! Finding runs of three or more, the groups they form, and the special a group earns.

use super::bits::{Bits, Index};
use super::{Layout, Planes};
use crate::Special;

/// Some runs, held as their links: the cells that are joined to the next cell of a run.
#[derive(Clone, Copy, Default)]
pub(super) struct Runs<B> {
    /// Joined to the cell on the right.
    rightward: B,
    /// Joined to the cell above.
    upward: B,
}

impl<B: Bits> Runs<B> {
    /// All the runs on a board.
    #[inline]
    pub fn find(layout: &Layout<B>, planes: &Planes<B>) -> Self {
        let pairs = planes.same_color_at(layout.height);
        let triples = pairs & layout.left(pairs);
        let rightward = triples | layout.right(triples);
        let pairs = planes.same_color_at(1) & layout.down(B::ALL);
        let triples = pairs & pairs >> 1;
        Self { rightward, upward: triples | triples << 1 }
    }

    #[inline]
    pub fn any(&self) -> bool {
        (self.rightward | self.upward).any()
    }

    #[inline]
    fn horizontal(&self, layout: &Layout<B>) -> B {
        self.rightward | layout.right(self.rightward)
    }

    #[inline]
    fn vertical(&self) -> B {
        self.upward | self.upward << 1
    }

    #[inline]
    pub fn cells(&self, layout: &Layout<B>) -> B {
        self.horizontal(layout) | self.vertical()
    }

    /// At least one cell of every group that earns a special, and none of any other.
    #[inline]
    pub fn rewarded(&self, layout: &Layout<B>) -> B {
        let four_wide = self.rightward & layout.left(self.rightward & layout.left(self.rightward));
        let four_tall = self.upward & self.upward >> 1 & self.upward >> 2;
        four_wide | four_tall | self.horizontal(layout) & self.vertical()
    }

    /// The runs connected to one cell through shared cells.
    #[inline]
    pub fn group_at(&self, layout: &Layout<B>, index: Index) -> Self {
        let mut cells = B::only(index);
        loop {
            let group = Self {
                rightward: self.rightward & (cells | layout.left(cells)),
                upward: self.upward & (cells | cells >> 1),
            };
            if group.cells(layout) == cells {
                return group;
            }
            cells = group.cells(layout);
        }
    }

    /// A group's cells in the order of its runs: the horizontal ones, then the vertical ones.
    pub fn in_order(&self, layout: &Layout<B>) -> impl Iterator<Item = Index> {
        let horizontal = self.horizontal(layout);
        layout.in_reading_order(horizontal).chain(layout.in_column_order(self.vertical() & !horizontal))
    }

    /// The special that a group earns.
    #[inline]
    pub fn reward(&self, layout: &Layout<B>) -> Option<Special> {
        match (longest(self.rightward, layout.height).0, longest(self.upward, 1).0) {
            (5.., _) | (_, 5..) => Some(Special::Rainbow),
            (3.., 3..) => Some(Special::Bomb),
            (4, _) => Some(Special::ColumnRocket),
            (_, 4) => Some(Special::RowRocket),
            _ => None,
        }
    }

    /// Where a group's reward goes when no swapped piece is part of the group.
    pub fn reward_cell(&self, layout: &Layout<B>, reward: Special) -> Option<Index> {
        if reward == Special::Bomb {
            return layout.in_reading_order(self.horizontal(layout) & self.vertical()).next();
        }
        let (width, left_ends) = longest(self.rightward, layout.height);
        let (height, bottom_ends) = longest(self.upward, 1);
        if width >= height {
            layout.in_reading_order(left_ends).next().map(|left| left + width / 2 * layout.height)
        } else {
            let first_column = layout.column(layout.pos(bottom_ends.lowest())[0].into());
            (bottom_ends & first_column).indices().last().map(|bottom| bottom + height - 1 - height / 2)
        }
    }
}

/// The length of the longest runs among links that are `step` bits apart, and the lowest cell of each.
#[inline]
fn longest<B: Bits>(mut links: B, step: u32) -> (u32, B) {
    let (mut length, mut starts) = (1, B::NONE);
    while links.any() {
        (length, starts) = (length + 1, links);
        links &= links >> step;
    }
    (length, starts)
}
