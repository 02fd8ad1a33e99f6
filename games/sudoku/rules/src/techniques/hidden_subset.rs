//! N digits with only N places between them in a house fill those cells.

use super::find_combination;
use crate::candidates::Candidates;
use crate::sets::{CellSet, DigitSet};
use crate::{Deduction, Digit, House, Technique};

pub(super) fn pair(candidates: &Candidates) -> Option<Deduction> {
    find(candidates, 2, Technique::HiddenPair)
}

pub(super) fn triple(candidates: &Candidates) -> Option<Deduction> {
    find(candidates, 3, Technique::HiddenTriple)
}

fn find(candidates: &Candidates, size: usize, technique: Technique) -> Option<Deduction> {
    House::all().find_map(|house| {
        let places = |digit| candidates.places(digit) & house.cells();
        let scarce: Vec<Digit> =
            Digit::all().filter(|&digit| (2..=size).contains(&places(digit).len())).collect();
        find_combination(&scarce, size, &|chosen| {
            let cells = chosen.iter().fold(CellSet::EMPTY, |all, &digit| all | places(digit));
            if cells.len() != size {
                return None;
            }
            let digits: DigitSet = chosen.iter().copied().collect();
            let effect = candidates.elimination(cells, DigitSet::ALL - digits)?;
            Some(Deduction::new(technique, &[house], cells, digits, effect))
        })
    })
}
