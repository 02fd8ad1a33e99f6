//! New puzzles: fill a grid at random, blank cells while one solution remains, and keep it if the grade is right.

use fastrand::Rng;

use crate::{Cell, Digit, Grade, Grid, House, Puzzle, solver};

pub(crate) fn generate(grade: Grade, seed: u64) -> Puzzle {
    let grade = grade.min(Grade::Expert);
    let mut rng = Rng::with_seed(seed);
    loop {
        if let Some(puzzle) = attempt(grade, &mut rng) {
            return puzzle;
        }
    }
}

fn attempt(grade: Grade, rng: &mut Rng) -> Option<Puzzle> {
    let solution = random_solution(rng)?;
    let givens = dig(solution, fewest_givens(grade), rng);
    (Grade::of(&givens) == grade).then_some(Puzzle { givens, solution, grade })
}

/// Gentler grades keep more givens, so that they are quicker to fill as well as simpler.
fn fewest_givens(grade: Grade) -> usize {
    match grade {
        Grade::Easy => 38,
        Grade::Medium => 30,
        Grade::Hard | Grade::Expert | Grade::Beyond => 17,
    }
}

/// The three boxes on a diagonal do not constrain each other, so they can be filled freely.
fn random_solution(rng: &mut Rng) -> Option<Grid> {
    let mut grid = Grid::EMPTY;
    for index in [0, 4, 8] {
        for (cell, digit) in House::Box(index).cells().iter().zip(shuffled::<9>(rng)) {
            grid.set(cell, Digit::from_index(digit.into()));
        }
    }
    solver::any_solution(&grid)
}

/// Blanks cells in opposite pairs, which gives the half-turn symmetry of printed puzzles.
fn dig(mut givens: Grid, fewest_givens: usize, rng: &mut Rng) -> Grid {
    for index in shuffled::<41>(rng) {
        let mut sparser = givens;
        sparser.clear(Cell(index));
        sparser.clear(Cell(80 - index));
        if 81 - sparser.blank_count() >= fewest_givens && solver::count_solutions(&sparser, 2) == Some(1) {
            givens = sparser;
        }
    }
    givens
}

/// `0..N` in random order. `Rng::shuffle` draws `usize`s, and so would differ between Wasm and native.
fn shuffled<const N: usize>(rng: &mut Rng) -> [u8; N] {
    let mut order = std::array::from_fn(|index| index as u8);
    for last in 1..N {
        order.swap(last, rng.u8(..=last as u8).into());
    }
    order
}
