//! A hint in steps: where to look, each deduction and its reason, and only then the digit.

use catalogue::t;
use sudoku::{Cell, Deduction, Effect, Grid, House};

use super::explanation::{explain, house_name, technique_name};
use crate::grid::{Highlight, row_and_column};

pub struct HintStep {
    /// What the button that leads here says.
    pub prompt: &'static str,
    pub title: &'static str,
    pub text: String,
    pub highlights: Vec<(Cell, Highlight)>,
}

/// There are none for a full grid.
pub fn hint_steps(grid: &Grid) -> Vec<HintStep> {
    let Some(hint) = sudoku::hint(grid) else { return Vec::new() };
    let mut steps = vec![HintStep {
        prompt: t!("hint.button.where"),
        title: t!("hint.where_title"),
        text: t!("hint.where", house = house_name(hint.house)),
        highlights: area(&[hint.house]),
    }];
    for (index, deduction) in hint.steps.iter().enumerate() {
        steps.push(HintStep {
            prompt: if index == 0 { t!("hint.button.how") } else { t!("hint.button.then") },
            title: technique_name(deduction.technique),
            text: explain(deduction),
            highlights: pattern(deduction),
        });
    }
    let (row, column) = row_and_column(hint.cell);
    steps.push(HintStep {
        prompt: t!("hint.button.reveal"),
        title: t!("hint.digit_title"),
        text: t!("hint.digit", row, column, digit = hint.digit.get()),
        highlights: vec![(hint.cell, Highlight::Target)],
    });
    steps
}

fn area(houses: &[House]) -> Vec<(Cell, Highlight)> {
    let cells = Cell::all().filter(|&cell| houses.iter().any(|house| house.contains(cell)));
    cells.map(|cell| (cell, Highlight::Area)).collect()
}

fn pattern(deduction: &Deduction) -> Vec<(Cell, Highlight)> {
    let mut highlights = area(&deduction.houses);
    match &deduction.effect {
        Effect::Place(cell, _) => highlights.push((*cell, Highlight::Target)),
        Effect::Eliminate(marks) => {
            highlights.extend(marks.iter().map(|&(cell, _)| (cell, Highlight::Target)));
            highlights.extend(deduction.cells.iter().map(|&cell| (cell, Highlight::Clue)));
        }
    }
    highlights
}

#[cfg(test)]
mod tests {
    use sudoku::{Grade, Puzzle};
    use sudoku_online::SudokuMove;

    use super::*;
    use crate::fixtures::play;

    #[test]
    fn a_hint_says_where_then_how_and_only_then_the_digit() {
        let puzzle = Puzzle::generate(Grade::Easy, 1);
        let hint = sudoku::hint(&puzzle.givens).unwrap();
        let [place, reason, answer] = &hint_steps(&puzzle.givens)[..] else {
            panic!("an easy hint has three steps")
        };

        assert_eq!([place.prompt, reason.prompt, answer.prompt], ["Hint", "How?", "Reveal"]);
        assert_eq!(place.text, format!("A cell in {} can be worked out.", hint.house));
        assert_eq!(Vec::from_iter(place.highlights.iter().map(|&(_, kind)| kind)), [Highlight::Area; 9]);
        assert_eq!(reason.highlights.last(), Some(&(hint.cell, Highlight::Target)));
        assert!(answer.text.ends_with(&format!("takes {}.", puzzle.solution.get(hint.cell).unwrap())));
    }

    /// Reads "Row 2, column 7 takes 5." as a player would.
    fn told_move(step: &HintStep) -> SudokuMove {
        let numbers: Vec<u8> =
            step.text.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect();
        let [row, column, digit] = numbers[..] else { panic!("{:?} tells no move", step.text) };
        play((row - 1) * 9 + (column - 1), digit)
    }

    #[test]
    fn hints_alone_solve_an_expert_puzzle_and_name_its_technique() {
        for seed in 0..20 {
            let puzzle = Puzzle::generate(Grade::Expert, seed);
            let mut grid = puzzle.givens;
            let mut titles = Vec::new();
            for _ in 0..puzzle.givens.blank_count() {
                let steps = hint_steps(&grid);
                let told = told_move(steps.last().unwrap());
                grid.set(told.cell, told.digit);
                titles.extend(steps.iter().map(|step| step.title));
            }
            assert_eq!(grid, puzzle.solution, "seed {seed}");
            assert!(
                ["X-wing", "Swordfish", "XY-wing"].iter().any(|name| titles.contains(name)),
                "seed {seed}"
            );
        }
    }

    #[test]
    fn a_full_grid_has_no_hint() {
        assert!(hint_steps(&Puzzle::generate(Grade::Easy, 1).solution).is_empty());
    }
}
