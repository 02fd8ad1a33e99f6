//! A digit whose places in N rows lie in N columns leaves the rest of those columns, and vice versa.

use super::find_combination;
use crate::candidates::Candidates;
use crate::sets::{CellSet, DigitSet};
use crate::{Cell, Deduction, Digit, House, Technique};

pub(super) fn x_wing(candidates: &Candidates) -> Option<Deduction> {
    find(candidates, 2, Technique::XWing)
}

pub(super) fn swordfish(candidates: &Candidates) -> Option<Deduction> {
    find(candidates, 3, Technique::Swordfish)
}

fn find(candidates: &Candidates, size: usize, technique: Technique) -> Option<Deduction> {
    let directions: [fn(u8) -> House; 2] = [House::Row, House::Column];
    Digit::all().find_map(|digit| {
        let places = |line: House| candidates.places(digit) & line.cells();
        directions.iter().find_map(|direction| {
            let sparse: Vec<House> =
                (0..9).map(direction).filter(|&line| (2..=size).contains(&places(line).len())).collect();
            find_combination(&sparse, size, &|lines| {
                let cells = lines.iter().fold(CellSet::EMPTY, |all, &line| all | places(line));
                let cover =
                    cells.iter().fold(CellSet::EMPTY, |all, cell| all | across(lines[0], cell).cells());
                if cover.len() != 9 * size {
                    return None;
                }
                let effect = candidates.elimination(cover - cells, DigitSet::of(digit))?;
                Some(Deduction::new(technique, lines, cells, DigitSet::of(digit), effect))
            })
        })
    })
}

/// The line through `cell` at right angles to `line`.
fn across(line: House, cell: Cell) -> House {
    if matches!(line, House::Row(_)) { House::Column(cell.column()) } else { House::Row(cell.row()) }
}
