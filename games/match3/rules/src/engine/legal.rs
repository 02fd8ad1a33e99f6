//! Which moves a board allows.

use super::bits::{Bits, Index};
use super::lines::Runs;
use super::{Layout, Planes};
use crate::{IllegalMove, Move};

/// A legal move in the engine's terms. A tap has the same cell twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Action {
    pub from: Index,
    pub to: Index,
}

impl Action {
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
        let (special, rainbows) = (planes.special, planes.rainbows());
        let mut right = special & layout.left(special) | rainbows | layout.left(rainbows);
        let mut down = special & layout.up(special) | rainbows | layout.up(rainbows);

        for color in 0..layout.colors {
            let (more_right, more_down) = completing_swaps(layout, planes.colored(color));
            right |= more_right;
            down |= more_down;
        }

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

    /// Whether there is any move. The first colour or two usually settle it.
    #[inline]
    pub fn exists(layout: &Layout<B>, planes: &Planes<B>) -> bool {
        let movable = planes.movable();
        let has_swap = |color| {
            let (right, down) = completing_swaps(layout, planes.colored(color));
            (movable & (right & layout.left(movable) | down & layout.up(movable))).any()
        };
        (0..layout.colors).any(has_swap) || Self::find(layout, planes).any()
    }

    pub fn any(&self) -> bool {
        (self.right | self.down | self.tap).any()
    }

    /// Replaces `actions` with the moves: for each cell in reading order, right, down, tap.
    pub fn list(&self, layout: &Layout<B>, actions: &mut Vec<Action>) {
        // Writing every candidate and keeping the legal ones avoids a branch that cannot be predicted.
        let cells = self.right | self.down | self.tap;
        actions.resize(3 * cells.count() as usize, Action::default());
        let mut kept = 0;
        for from in layout.in_reading_order(cells) {
            for (allowed, to) in
                [(self.right, from + layout.height), (self.down, from.wrapping_sub(1)), (self.tap, from)]
            {
                actions[kept] = Action { from, to };
                kept += usize::from(allowed.has(from));
            }
        }
        actions.truncate(kept);
    }
}

/// The swaps right and down that would bring one of the `pieces` into line with two others.
#[inline]
fn completing_swaps<B: Bits>(layout: &Layout<B>, pieces: B) -> (B, B) {
    // The cells that have such a piece next to them on each side, and then two in a row there.
    let (west, east) = (layout.right(pieces), layout.left(pieces));
    let (north, south) = (layout.down(pieces), layout.up(pieces));
    let (two_west, two_east) = (west & layout.right(west), east & layout.left(east));
    let (two_north, two_south) = (north & layout.down(north), south & layout.up(south));
    let in_row = two_west | two_east | west & east;
    let in_column = two_north | two_south | north & south;
    (
        east & (two_west | in_column) | layout.left(west & (two_east | in_column)),
        south & (two_north | in_row) | layout.up(north & (two_south | in_row)),
    )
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
