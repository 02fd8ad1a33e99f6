//! N cells of a house with only N candidates between them use those digits up.

use super::find_combination;
use crate::candidates::Candidates;
use crate::sets::{CellSet, DigitSet};
use crate::{Cell, Deduction, House, Technique};

pub(super) fn pair(candidates: &Candidates) -> Option<Deduction> {
    find(candidates, 2, Technique::NakedPair)
}

pub(super) fn triple(candidates: &Candidates) -> Option<Deduction> {
    find(candidates, 3, Technique::NakedTriple)
}

fn find(candidates: &Candidates, size: usize, technique: Technique) -> Option<Deduction> {
    House::all().find_map(|house| {
        let narrow: Vec<Cell> = house
            .cells()
            .iter()
            .filter(|&cell| (2..=size).contains(&candidates.digits(cell).len()))
            .collect();
        find_combination(&narrow, size, &|chosen| {
            let digits = chosen.iter().fold(DigitSet::EMPTY, |all, &cell| all | candidates.digits(cell));
            if digits.len() != size {
                return None;
            }
            let cells: CellSet = chosen.iter().copied().collect();
            let effect = candidates.elimination(house.cells() - cells, digits)?;
            Some(Deduction::new(technique, &[house], cells, digits, effect))
        })
    })
}
