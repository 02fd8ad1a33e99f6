//! New puzzles: fill a grid at random, blank cells while one solution remains, and keep it if the grade is right.

use fastrand::Rng;

use crate::{Cell, Digit, Grade, Grid, House, Puzzle, solver};

/// About one attempt in twenty gives an expert puzzle, the rarest kind, so this is all but never reached.
const MAX_ATTEMPTS: usize = 500;

pub(crate) fn generate(grade: Grade, seed: u64) -> Puzzle {
    let grade = grade.min(Grade::Expert);
    let mut rng = Rng::with_seed(seed);
    (0..MAX_ATTEMPTS).find_map(|_| attempt(grade, &mut rng)).unwrap_or_else(|| reserve(grade))
}

/// A puzzle of whatever grade comes of blanking all that can be.
pub(crate) fn sparse_givens(seed: u64) -> Option<Grid> {
    let rng = &mut Rng::with_seed(seed);
    Some(dig(random_solution(rng)?, fewest_givens(Grade::Expert), rng))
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
pub(crate) fn shuffled<const N: usize>(rng: &mut Rng) -> [u8; N] {
    let mut order = std::array::from_fn(|index| index as u8);
    for last in 1..N {
        order.swap(last, rng.u8(..=last as u8).into());
    }
    order
}

/// A puzzle for when every attempt has failed.
fn reserve(grade: Grade) -> Puzzle {
    let givens = match grade {
        Grade::Easy => "490060705073801006102079030019000004005000600300000970030410802200607350806020047",
        Grade::Medium => "050370000060080209847060300600000120000000000019000004004090752508010030000043080",
        Grade::Hard => "908540002000000139200000000006005901000000000109300500000000005841000000600072304",
        Grade::Expert | Grade::Beyond => {
            "001020700000600410056000903000940001040000030200051000709000180084002000005090300"
        }
    };
    let puzzle = givens.parse().ok().and_then(|givens| Puzzle::from_givens(givens).ok());
    puzzle.expect("the reserve puzzles are valid")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_reserve_puzzle_has_its_grade() {
        for grade in [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert] {
            assert_eq!(reserve(grade).grade, grade);
        }
    }
}
