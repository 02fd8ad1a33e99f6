//! Deductions in the catalogue's words.

use catalogue::t;
use kit::format::list;
use sudoku::{Cell, Deduction, Digit, Effect, House, Technique};

use crate::grid::row_and_column;

pub fn technique_name(technique: Technique) -> &'static str {
    match technique {
        Technique::NakedSingle => t!("technique.naked_single"),
        Technique::HiddenSingle => t!("technique.hidden_single"),
        Technique::Pointing => t!("technique.pointing"),
        Technique::Claiming => t!("technique.claiming"),
        Technique::NakedPair => t!("technique.naked_pair"),
        Technique::HiddenPair => t!("technique.hidden_pair"),
        Technique::NakedTriple => t!("technique.naked_triple"),
        Technique::HiddenTriple => t!("technique.hidden_triple"),
        Technique::XWing => t!("technique.x_wing"),
        Technique::Swordfish => t!("technique.swordfish"),
        Technique::XyWing => t!("technique.xy_wing"),
        Technique::TrialAndError => t!("technique.trial_and_error"),
        _ => t!("technique.other"),
    }
}

pub fn house_name(house: House) -> String {
    match house {
        House::Row(index) => t!("place.row", number = index + 1),
        House::Column(index) => t!("place.column", number = index + 1),
        House::Box(index) => t!("place.box", number = index + 1),
    }
}

/// The reason, and then a sentence for each digit that it removes. A placement's digit is not named.
pub fn explain(deduction: &Deduction) -> String {
    let mut sentences = vec![reason(deduction)];
    if let Effect::Eliminate(marks) = &deduction.effect {
        sentences.extend(Digit::all().filter_map(|digit| removal(marks, digit)));
    }
    sentences.join(" ")
}

fn reason(deduction: &Deduction) -> String {
    let houses = list(deduction.houses.iter().copied().map(house_name));
    let cells = list(deduction.cells.iter().copied().map(cell_name));
    let digits = list(deduction.digits.iter().map(|digit| digit.get()));
    match deduction.technique {
        Technique::NakedSingle => t!("reason.naked_single", cells),
        Technique::HiddenSingle => t!("reason.hidden_single", houses, cells),
        Technique::Pointing => t!("reason.pointing", houses, cells, digits),
        Technique::Claiming => t!("reason.claiming", houses, cells, digits),
        Technique::NakedPair | Technique::NakedTriple => t!("reason.naked_subset", houses, cells, digits),
        Technique::HiddenPair | Technique::HiddenTriple => t!("reason.hidden_subset", houses, cells, digits),
        Technique::XWing | Technique::Swordfish => {
            t!("reason.fish", houses, cells, digits, lines = deduction.houses.len())
        }
        Technique::XyWing => t!("reason.xy_wing", cells, digits),
        Technique::TrialAndError => t!("reason.trial_and_error", cells),
        _ => t!("reason.other", cells),
    }
}

/// `None` unless `digit` is among the `marks`.
fn removal(marks: &[(Cell, Digit)], digit: Digit) -> Option<String> {
    let of_digit = marks.iter().filter(|(_, marked)| *marked == digit);
    let cells: Vec<String> = of_digit.map(|&(cell, _)| cell_name(cell)).collect();
    (!cells.is_empty()).then(|| t!("hint.remove", digit = digit.get(), cells = list(cells)))
}

fn cell_name(cell: Cell) -> String {
    let (row, column) = row_and_column(cell);
    t!("place.cell", row, column)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use sudoku::{Grade, Grid, Puzzle};

    use super::*;

    /// Arto Inkala's puzzle of 2012, which the techniques do not finish.
    const BEYOND_EXPERT: &str =
        "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

    fn deductions_that_solve(mut grid: Grid) -> Vec<Deduction> {
        let mut deductions = Vec::new();
        while let Some(hint) = sudoku::hint(&grid) {
            grid.set(hint.cell, hint.digit);
            deductions.extend(hint.steps);
        }
        deductions
    }

    /// The rules crate has English of its own. Comparing the two catches a value that is in the wrong place.
    #[test]
    fn every_technique_is_explained_as_the_rules_explain_it() {
        let generated = (0..300).map(|seed| Puzzle::generate(Grade::Expert, seed).givens);
        let mut techniques = BTreeSet::new();
        for deduction in generated.chain([BEYOND_EXPERT.parse().unwrap()]).flat_map(deductions_that_solve) {
            assert_eq!(technique_name(deduction.technique), deduction.technique.name());
            assert_eq!(explain(&deduction), deduction.explanation().replace("; ", ". Remove "));
            techniques.insert(deduction.technique);
        }
        assert_eq!(techniques.len(), 12, "only {techniques:?} came up");
    }
}
