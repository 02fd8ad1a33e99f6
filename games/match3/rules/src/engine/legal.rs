//! Which moves a board allows.

use super::bits::{Bits, Index};
use super::lines::Runs;
use super::{Grid, Layout, Plane, Planes};
use crate::rng::Rng;
use crate::{IllegalMove, Move};

/// A legal move in the engine's terms. A tap has the same cell twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Action {
    pub from: Index,
    pub to: Index,
}

impl Action {
    /// The lower of its cells, and how many bits higher the other is.
    #[inline(always)]
    pub fn span(self) -> (Index, u32) {
        (self.from.min(self.to), self.from.abs_diff(self.to))
    }

    pub fn to_move<B: Bits>(self, layout: &Layout<B>) -> Move {
        Move { from: layout.pos(self.from), to: (self.to != self.from).then(|| layout.pos(self.to)) }
    }
}

/// Every legal move, as the cells that can swap right, swap down or be tapped.
pub(crate) struct Legal<B> {
    right: B,
    down: B,
    tap: B,
}

impl<B: Bits> Legal<B> {
    pub fn find(layout: &Layout<B>, planes: &Planes<B>) -> Self {
        layout.cpu.run(
            #[inline(always)]
            move |_| Self::find_inline(layout, planes),
        )
    }

    #[inline(always)]
    fn find_inline(layout: &Layout<B>, planes: &Planes<B>) -> Self {
        let (special, rainbows) = (planes.special, planes.rainbows());
        let steps = Steps::find(layout, planes);
        let mut right = steps.east | layout.left(steps.west);
        let mut down = steps.south | layout.up(steps.north);
        right |= special & layout.left(special) | rainbows | layout.left(rainbows);
        down |= special & layout.up(special) | rainbows | layout.up(rainbows);

        // Swapping equal colours changes nothing, so it counts where a line already stands.
        let standing = Runs::find(layout, planes).cells(layout);
        if standing.any() {
            right |= planes.same_color_at(layout.height) & (standing | layout.left(standing));
            down |= layout.up(planes.same_color_at(1)) & (standing | layout.up(standing));
        }

        let movable = planes.movable();
        Self {
            right: right & movable & layout.left(movable),
            down: down & movable & layout.up(movable),
            tap: special & movable,
        }
    }

    /// Whether there is any move.
    #[inline]
    pub fn exists(layout: &Layout<B>, planes: &Planes<B>) -> bool {
        (planes.special & planes.movable()).any() || Self::find(layout, planes).any()
    }

    pub fn any(&self) -> bool {
        (self.right | self.down | self.tap).any()
    }

    /// How many moves start in some cells.
    #[inline(always)]
    fn count_in(&self, cells: B) -> u32 {
        (self.right & cells).count() + (self.down & cells).count() + (self.tap & cells).count()
    }

    /// The move that [`Rng::pick`] would take from [`Self::list`], found without making the list.
    pub fn pick(&self, layout: &Layout<B>, rng: &mut Rng) -> Option<Action> {
        self.any().then(|| {
            layout.cpu.run(
                #[inline(always)]
                move |_| self.nth(layout, rng.below(self.count_in(B::ALL))),
            )
        })
    }

    #[inline(always)]
    fn nth(&self, layout: &Layout<B>, n: u32) -> Action {
        // Counting the rows passed, and then the cells, is quicker than a search whose steps wait for each other.
        let last_reached = |starts: &[B], step| {
            starts.iter().step_by(step).filter(|&&before| self.count_in(before) <= n).count() - 1
        };
        let width = layout.width as usize;
        let row_start = last_reached(&layout.before, width) * width;
        let rank = row_start + last_reached(&layout.before[row_start..][..width], 1);
        let from = layout.cell_at(rank as u32);

        // Of right, down and tap, skip those that the cell does not have.
        let mut way = n - self.count_in(layout.before[rank]);
        way += u32::from(!self.right.has(from));
        way += u32::from(!self.down.has(from) & (way == 1));
        Action { from, to: [from + layout.height, from.wrapping_sub(1), from][way as usize] }
    }

    /// Replaces `actions` with the moves: for each cell in reading order, right, down, tap.
    pub fn list(&self, layout: &Layout<B>, actions: &mut Vec<Action>) {
        layout.cpu.run(
            #[inline(always)]
            move |cpu| {
                let Self { right, down, tap } = *self;
                let height = layout.height;
                // Writing every candidate and keeping the legal ones avoids a branch that cannot be predicted.
                // Room in round numbers avoids another.
                actions.clear();
                actions.resize((self.count_in(B::ALL) as usize + 1).next_multiple_of(32), Action::default());
                let (slots, mut kept) = (actions.as_mut_slice(), 0);
                for from in layout.cells_at(layout.ranks(cpu, right | down | tap)) {
                    let mut offer = |to: Index, allowed: B| {
                        slots[kept] = Action { from, to };
                        kept += usize::from(allowed.has(from));
                    };
                    offer(from + height, right);
                    offer(from.wrapping_sub(1), down);
                    if tap.any() {
                        offer(from, tap);
                    }
                }
                actions.truncate(kept);
            },
        );
    }
}

/// For each direction, the plain pieces that would come into line with two others by a step that way.
pub(super) struct Steps<P> {
    east: P,
    west: P,
    north: P,
    south: P,
}

impl<P: Plane> Steps<P> {
    /// The pieces that can be tapped, or moved into a line. Without any, only a standing line can give a move.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub fn usual_movers(grid: &Grid<P>, planes: &Planes<P>) -> P {
        let (Self { east, west, north, south }, movable) = (Self::find(grid, planes), planes.movable());
        let sideways = east & grid.left(movable) | west & grid.right(movable);
        movable & (planes.special | sideways | north & grid.down(movable) | south & grid.up(movable))
    }

    #[inline(always)]
    fn find(grid: &Grid<P>, planes: &Planes<P>) -> Self {
        // The distances in bits to the next column: straight across, and diagonally up and down.
        let (across, rising, sinking) = (grid.height, grid.height + 1, grid.height - 1);
        let (has_above, has_below) = (!grid.top_row, !grid.top_row << 1);

        // The pieces whose colour is also found one step away in each direction, or two steps.
        let east = planes.same_color_at(across);
        let north = planes.same_color_at(1) & has_above;
        let north_east = planes.same_color_at(rising) & has_above;
        let south_east = planes.same_color_at(sinking) & has_below;
        let (west, south) = (east << across, north << 1);
        let (south_west, north_west) = (north_east << rising, south_east << sinking);
        let far_east = planes.same_color_at(2 * across);
        let far_north = planes.same_color_at(2) & grid.down(has_above);

        // A piece steps up to a pair ahead of it, between two pieces, or beside a pair on either hand.
        Self {
            east: far_east & east >> (2 * across)
                | north_east & (south_east | north >> rising)
                | south_east & south >> sinking,
            west: (far_east & west) << (2 * across)
                | north_west & (south_west | north << sinking)
                | south_west & south << rising,
            north: far_north & north >> 2
                | north_east & (north_west | east >> rising)
                | north_west & west << sinking,
            south: (far_north & south) << 2
                | south_east & (south_west | east >> sinking)
                | south_west & west << rising,
        }
    }
}

/// The action for a player's move, or the reason that there is none.
pub(crate) fn check<B: Bits>(
    layout: &Layout<B>,
    planes: &Planes<B>,
    mv: Move,
) -> Result<Action, IllegalMove> {
    let ends @ [[ax, ay], [bx, by]] = [mv.from, mv.to.unwrap_or(mv.from)];
    let require = |holds: bool, otherwise| if holds { Ok(()) } else { Err(otherwise) };
    require(ends.iter().all(|&at| layout.contains(at)), IllegalMove::OffBoard)?;
    require(mv.to.is_none() || ax.abs_diff(bx) + ay.abs_diff(by) == 1, IllegalMove::NotNeighbours)?;

    let [from, to] = ends.map(|at| layout.index(at));
    let cells = B::only(from) | B::only(to);
    require(cells & (planes.plain | planes.special) == cells, IllegalMove::NoPiece)?;
    require(cells & planes.movable() == cells, IllegalMove::Frozen)?;

    let legal = Legal::find(layout, planes);
    match mv.to {
        None => require(legal.tap.has(from), IllegalMove::NotSpecial),
        Some(_) if ay == by => require(legal.right.has(from.min(to)), IllegalMove::NoMatch),
        Some(_) => require(legal.down.has(from.max(to)), IllegalMove::NoMatch),
    }?;
    Ok(Action { from, to })
}
