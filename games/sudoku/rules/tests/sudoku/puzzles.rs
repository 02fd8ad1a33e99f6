use std::collections::HashSet;

use fastrand::Rng;
use sudoku::{Cell, Digit, Grade, Grid, Puzzle, Unsolvable, count_solutions};

use crate::{BEYOND, GENERATED_GRADES, cases, grid};

/// Backtracking that shares nothing with the crate's solver.
fn count_plainly(grid: &Grid, limit: u32) -> u32 {
    let fits =
        |cell: Cell, digit| !Cell::all().any(|other| grid.get(other) == Some(digit) && cell.sees(other));
    let options = |cell| Digit::all().filter(move |&digit| fits(cell, digit));
    if Cell::all().any(|cell| grid.get(cell).is_some_and(|digit| !fits(cell, digit))) {
        return 0;
    }
    let blanks = Cell::all().filter(|&cell| grid.get(cell).is_none());
    let Some(cell) = blanks.min_by_key(|&cell| options(cell).count()) else { return 1 };
    options(cell).fold(0, |found, digit| {
        let mut next = *grid;
        next.set(cell, digit);
        if found < limit { found + count_plainly(&next, limit - found) } else { found }
    })
}

#[test]
fn generated_puzzles_are_unique_distinct_and_of_the_grade_asked_for() {
    let mut seen = HashSet::new();
    for grade in GENERATED_GRADES {
        for seed in 0..cases(150) {
            let puzzle = Puzzle::generate(grade, seed);
            assert_eq!(puzzle.grade, grade);
            assert_eq!(Puzzle::from_givens(puzzle.givens), Ok(puzzle));
            assert!(grade != Grade::Easy || puzzle.givens.blank_count() <= 81 - 38);
            assert!(seen.insert(puzzle.givens));
        }
        let puzzle = Puzzle::generate(grade, u64::MAX);
        assert_eq!((count_plainly(&puzzle.givens, 2), count_plainly(&puzzle.solution, 2)), (1, 1));
    }
}

#[test]
fn a_seed_decides_the_puzzle_and_beyond_gives_expert() {
    assert_eq!(Puzzle::generate(Grade::Beyond, 5), Puzzle::generate(Grade::Expert, 5));
}

#[test]
fn the_grade_comes_from_techniques_and_not_from_the_number_of_givens() {
    let blanks = |grade| (0..100).map(move |seed| Puzzle::generate(grade, seed).givens.blank_count());
    assert!(blanks(Grade::Expert).min() < blanks(Grade::Medium).max());
    assert_eq!(Puzzle::from_givens(grid(BEYOND)).unwrap().grade, Grade::Beyond);
}

#[test]
fn counts_agree_with_plain_backtracking() {
    let mut rng = Rng::with_seed(1);
    let mut counts = HashSet::new();
    // Fewer cases might not meet every count that is asked for below.
    for seed in 0..cases(200).max(200) {
        let mut givens = Puzzle::generate(Grade::Easy, seed).givens;
        for _ in 0..rng.u8(..12) {
            let cell = Cell::new(rng.u8(..81)).unwrap();
            match Digit::new(rng.u8(..100)) {
                Some(digit) => givens.set(cell, digit),
                None => givens.clear(cell),
            }
        }
        let count = count_plainly(&givens, 5);
        assert_eq!(count_solutions(&givens, 5), Some(count), "{givens}");
        counts.insert(count);
    }
    assert!(counts.is_superset(&[0, 1, 2, 5].into()));
}

#[test]
fn two_givens_have_no_solution_exactly_when_they_clash() {
    for first in Cell::all() {
        for second in Cell::all().filter(|&second| second > first) {
            let mut givens = Grid::EMPTY;
            givens.set(first, Digit::new(9).unwrap());
            givens.set(second, Digit::new(9).unwrap());
            let reason = if first.sees(second) { Unsolvable::NoSolution } else { Unsolvable::ManySolutions };
            assert_eq!(Puzzle::from_givens(givens), Err(reason));
        }
    }
}

#[test]
fn a_contradiction_hidden_in_a_sparse_grid_is_found() {
    // The 1, 5 and 6 of the bottom middle box have two cells between them.
    let givens = grid("000005080000601003000000000010500000000106000000000005500000061000000004000000000");
    assert_eq!(Puzzle::from_givens(givens), Err(Unsolvable::NoSolution));
}

#[test]
fn a_grid_made_to_defeat_the_search_is_given_up_on() {
    let givens = grid("000005000000601000000000000060500000829000000000004000050040008000000004000000000");
    assert_eq!(Puzzle::from_givens(givens), Err(Unsolvable::Undecided));
}

#[test]
fn a_grid_is_exactly_81_digits() {
    assert_eq!(grid(BEYOND).to_string(), BEYOND);
    assert_eq!(grid(&BEYOND.replace('0', ".")), grid(BEYOND));
    for text in
        [&BEYOND[1..], &format!("{BEYOND}0"), &BEYOND.replace('0', ":"), &format!("é{}", &BEYOND[2..])]
    {
        assert!(text.parse::<Grid>().is_err());
    }
    assert_eq!(Grid::from_digits(&[10; 81]), None);
}
