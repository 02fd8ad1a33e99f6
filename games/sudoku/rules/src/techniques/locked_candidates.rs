//! A digit whose places in one house all lie in a second house leaves the rest of the second.

use crate::candidates::Candidates;
use crate::sets::DigitSet;
use crate::{Deduction, Digit, House, Technique};

/// From a box to a line.
pub(super) fn pointing(candidates: &Candidates) -> Option<Deduction> {
    (0..9).map(House::Box).find_map(|house| find(candidates, house, Technique::Pointing))
}

/// From a line to a box.
pub(super) fn claiming(candidates: &Candidates) -> Option<Deduction> {
    let mut lines = House::all().filter(|house| !matches!(house, House::Box(_)));
    lines.find_map(|house| find(candidates, house, Technique::Claiming))
}

fn find(candidates: &Candidates, house: House, technique: Technique) -> Option<Deduction> {
    Digit::all().find_map(|digit| {
        let places = candidates.places(digit) & house.cells();
        let crossing = House::around(places.iter().next()?)
            .into_iter()
            .find(|&other| other != house && (places - other.cells()).is_empty())?;
        let effect = candidates.elimination(crossing.cells() - places, DigitSet::of(digit))?;
        Some(Deduction::new(technique, &[house], places, DigitSet::of(digit), effect))
    })
}
