//! Finding runs of three or more, the groups they form, and the special a group earns.

use super::bits::{Bits, Index, Plane};
use super::{Grid, Layout, Planes};
use crate::Special;

/// Some runs, held as their links: the cells that are joined to the next cell of a run.
#[derive(Clone, Copy, Default)]
pub(super) struct Runs<B> {
    /// Joined to the cell on the right.
    pub rightward: B,
    /// Joined to the cell above.
    pub upward: B,
}

impl<P: Plane> Runs<P> {
    /// All the runs on a board.
    #[inline(always)]
    pub fn find(grid: &Grid<P>, planes: &Planes<P>) -> Self {
        let pairs = planes.same_color_at(grid.height);
        let triples = pairs & grid.left(pairs);
        let rightward = triples | grid.right(triples);
        let pairs = planes.same_color_at(1) & !grid.top_row;
        let triples = pairs & pairs >> 1;
        Self { rightward, upward: triples | triples << 1 }
    }

    #[inline(always)]
    pub fn any(&self) -> bool {
        (self.rightward | self.upward).any()
    }

    #[inline(always)]
    fn horizontal(&self, grid: &Grid<P>) -> P {
        self.rightward | grid.right(self.rightward)
    }

    #[inline(always)]
    fn vertical(&self) -> P {
        self.upward | self.upward << 1
    }

    #[inline(always)]
    pub fn cells(&self, grid: &Grid<P>) -> P {
        self.horizontal(grid) | self.vertical()
    }

    /// At least one cell of every group that earns a special, and none of any other.
    #[inline(always)]
    pub fn rewarded(&self, grid: &Grid<P>) -> P {
        let (wide, tall) = self.fours(grid);
        wide | tall | self.crossings(grid)
    }

    #[inline(always)]
    pub fn crossings(&self, grid: &Grid<P>) -> P {
        self.horizontal(grid) & self.vertical()
    }

    /// The cells that start four in a line, going right and going up.
    #[inline(always)]
    pub fn fours(&self, grid: &Grid<P>) -> (P, P) {
        let wide = self.rightward & grid.left(self.rightward & grid.left(self.rightward));
        (wide, self.upward & self.upward >> 1 & self.upward >> 2)
    }
}

impl<B: Bits> Runs<B> {
    /// The runs connected to one cell through shared cells.
    #[inline(always)]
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

    /// The first of a group's cells that is in a set.
    #[cold]
    pub fn first_among(self, layout: &Layout<B>, set: B) -> Option<Index> {
        self.in_order(layout).find(|&cell| set.has(cell))
    }

    /// The special for a group that earns one.
    #[inline]
    pub fn reward(&self, layout: &Layout<B>) -> Special {
        let (wide, tall) = self.fours(layout);
        if (wide & layout.left(wide) | tall & tall >> 1).any() {
            return Special::Rainbow;
        }
        match (self.rightward.any(), self.upward.any()) {
            (true, true) => Special::Bomb,
            (true, false) => Special::ColumnRocket,
            (false, _) => Special::RowRocket,
        }
    }

    /// Where a group's reward goes when no swapped piece is part of the group.
    #[inline(always)]
    pub fn reward_cell(&self, layout: &Layout<B>, reward: Special) -> Option<Index> {
        match reward {
            // The third of the four cells, from the left or from the top.
            Special::ColumnRocket => Some(self.rightward.lowest() + 2 * layout.height),
            Special::RowRocket => Some(self.upward.lowest() + 1),
            Special::Bomb => layout.in_reading_order(self.crossings(layout)).next(),
            Special::Rainbow => self.middle_of_longest(layout),
        }
    }

    #[cold]
    fn middle_of_longest(self, layout: &Layout<B>) -> Option<Index> {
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
