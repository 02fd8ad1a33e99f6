//! A cell with one candidate holds it.

use crate::candidates::Candidates;
use crate::{Deduction, House, Technique};

pub(super) fn find(candidates: &Candidates) -> Option<Deduction> {
    // People notice a single first where a house is nearly full.
    let (house, cell) = (candidates.singles().iter())
        .flat_map(|cell| House::around(cell).map(|house| (house, cell)))
        .min_by_key(|(house, _)| (house.cells() & candidates.blanks()).len())?;
    Some(Deduction::placement(Technique::NakedSingle, house, cell, candidates.digits(cell).only()?))
}
