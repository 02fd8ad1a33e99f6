use sudoku::{Digit, Grade, Grid, Puzzle, Technique, hint};

use crate::common::follow_hints;
use crate::{BEYOND, GENERATED_GRADES, cases, grid};

#[test]
fn hints_solve_a_puzzle_with_the_techniques_of_its_grade() {
    for grade in GENERATED_GRADES {
        for seed in 0..cases(40) {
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
