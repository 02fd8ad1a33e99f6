//! A pivot XY that sees pincers XZ and YZ forces Z into one of them, so Z leaves the cells that see both.

use crate::candidates::Candidates;
use crate::house::peers;
use crate::sets::CellSet;
use crate::{Deduction, Technique};

pub(super) fn find(candidates: &Candidates) -> Option<Deduction> {
    let pairs: CellSet =
        candidates.blanks().iter().filter(|&cell| candidates.digits(cell).len() == 2).collect();
    pairs.iter().find_map(|pivot| {
        let pincers = pairs & peers(pivot);
        let xy = candidates.digits(pivot);
        pincers.iter().find_map(|first| {
            let xz = candidates.digits(first);
            let z = xz - xy;
            z.only()?;
            pincers.iter().filter(|&second| candidates.digits(second) == (xy - xz) | z).find_map(|second| {
                let effect = candidates.elimination(peers(first) & peers(second), z)?;
                let cells = [pivot, first, second].into_iter().collect();
                Some(Deduction::new(Technique::XyWing, &[], cells, xy | z, effect))
            })
        })
    })
}
