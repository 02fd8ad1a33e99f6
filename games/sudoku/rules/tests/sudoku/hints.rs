use std::collections::HashSet;

use sudoku::{Cell, Deduction, Digit, Effect, Grade, Grid, Hint, Puzzle, Technique, hint};

use crate::{BEYOND, GENERATED_GRADES, grid};

/// Follows hints to the solution, checking each, and returns them.
pub fn follow_hints(puzzle: &Puzzle) -> Vec<Hint> {
    let (mut filled, mut hints) = (puzzle.givens, Vec::new());
    while let Some(hint) = hint(&filled) {
        assert_eq!((filled.get(hint.cell), puzzle.solution.get(hint.cell)), (None, Some(hint.digit)));
        assert!(hint.house.contains(hint.cell));
        assert_eq!(hint.steps.last().unwrap().effect, Effect::Place(hint.cell, hint.digit));
        let mut removed = HashSet::new();
        for step in &hint.steps {
            assert_pattern_is_visible(step, &filled, &removed);
            if let Effect::Eliminate(marks) = &step.effect {
                assert!(marks.iter().all(|&(cell, digit)| puzzle.solution.get(cell) != Some(digit)));
                removed.extend(marks);
            }
        }
        filled.set(hint.cell, hint.digit);
        hints.push(hint);
    }
    assert_eq!(filled, puzzle.solution);
    hints
}

/// The player knows only the grid and the hint's earlier steps, so those must be enough to see the pattern.
fn assert_pattern_is_visible(step: &Deduction, filled: &Grid, removed: &HashSet<(Cell, Digit)>) {
    use Technique::*;
    let is_marked = |cell: Cell, digit| {
        let clashes = || Cell::all().any(|other| filled.get(other) == Some(digit) && cell.sees(other));
        filled.get(cell).is_none() && !removed.contains(&(cell, digit)) && !clashes()
    };
    match step.technique {
        NakedSingle | NakedPair | NakedTriple | XyWing => {
            for &cell in &step.cells {
                assert!(
                    Digit::all().all(|digit| step.digits.contains(&digit) || !is_marked(cell, digit)),
                    "{step:?}"
                );
            }
        }
        TrialAndError => {}
        _ => {
            for cell in Cell::all().filter(|&cell| step.houses.iter().any(|house| house.contains(cell))) {
                assert!(
                    step.cells.contains(&cell) || !step.digits.iter().any(|&digit| is_marked(cell, digit)),
                    "{step:?}"
                );
            }
        }
    }
}

#[test]
fn hints_solve_a_puzzle_with_the_techniques_of_its_grade() {
    for grade in GENERATED_GRADES {
        for seed in 0..40 {
            let hints = follow_hints(&Puzzle::generate(grade, seed));
            assert_eq!(hints.iter().map(|hint| hint.technique.grade()).max(), Some(grade));
        }
    }
}

#[test]
fn the_explanation_of_a_placement_keeps_the_digit_back() {
    let puzzle = Puzzle::from_givens(grid(BEYOND)).unwrap();
    for hint in follow_hints(&puzzle) {
        let text = hint.steps.last().unwrap().explanation();
        let text = text.replace(&hint.cell.to_string(), "").replace(&hint.house.to_string(), "");
        assert!(!text.contains(|c: char| c.is_ascii_digit()), "{text}");
    }
}

#[test]
fn past_the_techniques_a_hint_says_that_it_is_trial_and_error() {
    let hints = follow_hints(&Puzzle::from_givens(grid(BEYOND)).unwrap());
    let guess = hints.iter().find(|hint| hint.technique == Technique::TrialAndError).unwrap();
    assert_eq!(guess.steps.len(), 1);
}

#[test]
fn there_is_no_hint_without_a_unique_solution() {
    let puzzle = Puzzle::generate(Grade::Easy, 1);
    let right = hint(&puzzle.givens).unwrap();
    let mut mistaken = puzzle.givens;
    mistaken.set(right.cell, Digit::all().find(|&digit| digit != right.digit).unwrap());
    assert_eq!((hint(&mistaken), hint(&Grid::EMPTY)), (None, None));
}
