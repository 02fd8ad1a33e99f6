//! Rearranging a board that has no legal move.

use super::bits::{Bits, Index};
use super::lines::Runs;
use super::planes::Pieces;
use super::{Layout, Legal, Log, Planes};
use crate::EventKind;
use crate::rng::Rng;

const ATTEMPTS: u32 = 100;

/// Mixes the movable plain pieces until there is a move and no line, or the attempts run out.
/// Returns the moves of the final arrangement.
#[cold]
pub(super) fn shuffle<B: Bits>(
    layout: &Layout<B>,
    planes: &mut Planes<B>,
    rng: &mut Rng,
    log: &mut impl Log,
) -> Legal<B> {
    let cells: Vec<Index> = layout.in_reading_order(planes.plain & planes.movable()).collect();
    let mut pieces: Vec<(Index, u8)> = cells.iter().map(|&origin| (origin, planes.code_at(origin))).collect();
    for _ in 0..ATTEMPTS {
        for last in (1..pieces.len()).rev() {
            pieces.swap(last, rng.below(last as u32 + 1) as usize);
        }
        let mut mixed = Pieces::default();
        for (&cell, &(_, color)) in cells.iter().zip(&pieces) {
            mixed.add(cell, color);
        }
        planes.paint(mixed);
        if !Runs::find(layout, planes).any() && Legal::exists(layout, planes) {
            break;
        }
    }
    log.record(|| {
        let moved = pieces.iter().zip(&cells).filter(|((origin, _), cell)| origin != *cell);
        [EventKind::Shuffled {
            paths: moved.map(|(&(origin, _), &cell)| [layout.pos(origin), layout.pos(cell)]).collect(),
        }]
    });
    Legal::find(layout, planes)
}
