//! The small changes that the evolver tries.

use std::fmt;

use crate::board::reading_order;
use crate::rng::Rng;
use crate::{Draft, Fill, GoalKind, Level, Pos, Tile};

/// A change to a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mutation {
    /// One tile was replaced. If it gained or lost an obstacle, that obstacle's goal moved by one with it.
    Tile { at: Pos, from: Tile, to: Tile },
    /// The target of a colour goal changed.
    Target { color: u8, from: u32, to: u32 },
    /// The number of colours changed.
    Colors { from: u8, to: u8 },
}

impl fmt::Display for Mutation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tile { at: [x, y], from, to } => write!(f, "cell {x},{y} from `{from}` to `{to}`"),
            Self::Target { color, from, to } => write!(f, "goal color {color} from {from} to {to}"),
            Self::Colors { from, to } => write!(f, "colors from {from} to {to}"),
        }
    }
}

#[derive(Clone, Copy)]
enum Lever {
    Goal(GoalKind),
    Shape,
    Colors,
}

/// One try at a random change in the given direction. Fails if what was drawn does not apply or is invalid.
pub(super) fn mutate(level: &Level, harder: bool, rng: &mut Rng) -> Option<(Mutation, Level)> {
    let mut draft = level.draft().clone();
    // Each lever is listed as many times as its weight.
    let levers: Vec<Lever> = [GoalKind::Grass, GoalKind::Ice, GoalKind::Box, GoalKind::Color]
        .into_iter()
        .filter(|&kind| draft.goals.iter().any(|goal| goal.kind == kind))
        .flat_map(|kind| [Lever::Goal(kind); 3])
        .chain([Lever::Shape, Lever::Colors])
        .collect();

    let mutation = match rng.pick(&levers)? {
        Lever::Goal(GoalKind::Color) => {
            let goals: Vec<usize> =
                (0..draft.goals.len()).filter(|&i| draft.goals[i].color.is_some()).collect();
            let goal = &mut draft.goals[rng.pick(&goals)?];
            let from = goal.target;
            goal.target = moved_target(from, (from / 8).max(1), harder)?;
            Mutation::Target { color: goal.color?, from, to: goal.target }
        }
        Lever::Goal(kind) => {
            let goal = draft.goals.iter_mut().find(|goal| goal.kind == kind)?;
            goal.target = moved_target(goal.target, 1, harder)?;
            replace_tile(&mut draft, rng, |_, tile| with_obstacle(tile, kind, harder))?
        }
        Lever::Shape => replace_tile(&mut draft, rng, |at, tile| reshaped(level, at, tile, harder))?,
        Lever::Colors => {
            let from = draft.colors;
            draft.colors = if harder { from + 1 } else { from - 1 };
            Mutation::Colors { from, to: draft.colors }
        }
    };
    Some((mutation, draft.to_level().ok()?))
}

fn moved_target(target: u32, step: u32, harder: bool) -> Option<u32> {
    if harder { target.checked_add(step) } else { target.checked_sub(step).filter(|&left| left >= 1) }
}

/// Replaces a random one of the tiles that `replacement` has an answer for.
fn replace_tile(
    draft: &mut Draft,
    rng: &mut Rng,
    replacement: impl Fn(Pos, Tile) -> Option<Tile>,
) -> Option<Mutation> {
    let tiles = reading_order(draft.width() as u8, draft.height() as u8).zip(draft.grid.iter().flatten());
    let candidates: Vec<_> =
        tiles.filter_map(|(at, &from)| Some((at, from, replacement(at, from)?))).collect();
    let (at @ [x, y], from, to) = rng.pick(&candidates)?;
    draft.grid[usize::from(y)][usize::from(x)] = to;
    Some(Mutation::Tile { at, from, to })
}

/// The tile with one layer or hit point more, or one less, if it can have that.
fn with_obstacle(tile: Tile, kind: GoalKind, more: bool) -> Option<Tile> {
    let step = |count: u8| if more { (count < 2).then_some(count + 1) } else { count.checked_sub(1) };
    match (kind, tile) {
        (GoalKind::Grass, Tile::Open { fill, grass, ice }) => {
            Some(Tile::Open { fill, grass: step(grass)?, ice })
        }
        (GoalKind::Ice, Tile::Open { fill, grass, ice }) if fill != Fill::Empty => {
            Some(Tile::Open { fill, grass, ice: step(ice)? })
        }
        (GoalKind::Box, Tile::BARE) => step(0).map(Tile::Box),
        (GoalKind::Box, Tile::Box(points)) => {
            step(points).map(|left| if left == 0 { Tile::BARE } else { Tile::Box(left) })
        }
        _ => None,
    }
}

/// A hole for a bare tile on the border, or a bare tile for a hole that the board already half surrounds.
fn reshaped(level: &Level, [x, y]: Pos, tile: Tile, harder: bool) -> Option<Tile> {
    let (x, y) = (usize::from(x), usize::from(y));
    let sides = [(x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1), (x.wrapping_sub(1), y)];
    let neighbours = sides.into_iter().filter_map(|(x, y)| level.draft().grid.get(y)?.get(x));
    if harder {
        (tile == Tile::BARE && neighbours.count() < 4).then_some(Tile::Hole)
    } else {
        (tile == Tile::Hole && neighbours.filter(|&&tile| tile != Tile::Hole).count() >= 2)
            .then_some(Tile::BARE)
    }
}
