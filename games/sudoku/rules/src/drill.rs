//! Positions for practising one technique.

use crate::{Grid, Technique, generator, hint};

/// Makes one puzzle from `seed`, and returns a point in its solving at which `technique` is the hardest step of the
/// simplest way on. Most seeds have none, so try one after another.
pub fn position_needing(technique: Technique, seed: u64) -> Option<Grid> {
    let mut grid = generator::sparse_givens(seed)?;
    while let Some(next) = hint(&grid) {
        if next.technique == technique {
            return Some(grid);
        }
        grid.set(next.cell, next.digit);
    }
    None
}
