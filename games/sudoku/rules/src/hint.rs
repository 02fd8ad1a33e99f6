//! The next digit, and the reasoning that leads to it.

use crate::candidates::Candidates;
use crate::{Cell, Deduction, Digit, Effect, Grid, House, Technique, solver, techniques};

/// Help with one cell, to be revealed in three stages: [`house`](Self::house), then
/// [`steps`](Self::steps), then [`digit`](Self::digit).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// Where to look: a row, column or box that contains the cell.
    pub house: House,
    /// The hardest technique among the steps.
    pub technique: Technique,
    /// The eliminations that the placement depends on, in order, and last the placement itself.
    pub steps: Vec<Deduction>,
    pub cell: Cell,
    pub digit: Digit,
}

/// The simplest next placement in a partly filled grid.
///
/// Where no technique leads to one, the hint is [`Technique::TrialAndError`] on a cell with the fewest
/// candidates. `None` if the grid is full or lacks a unique solution, as it does after a wrong entry.
pub fn hint(grid: &Grid) -> Option<Hint> {
    let solution = solver::solve(grid).ok()?;
    let mut candidates = Candidates::new(grid);
    let mut eliminations = Vec::new();
    loop {
        let step = techniques::simplest(&candidates).or_else(|| trial_and_error(grid, &solution))?;
        if let Effect::Place(cell, digit) = step.effect {
            let house = *step.houses.first()?;
            let steps = reasoning_for(step, eliminations);
            let technique = steps.iter().map(|step| step.technique).max()?;
            return Some(Hint { house, technique, steps, cell, digit });
        }
        candidates.apply(&step.effect);
        eliminations.push(step);
    }
}

fn trial_and_error(grid: &Grid, solution: &Grid) -> Option<Deduction> {
    let candidates = Candidates::new(grid);
    let cell = candidates.blanks().iter().min_by_key(|&cell| candidates.digits(cell).len())?;
    Some(Deduction::placement(
        Technique::TrialAndError,
        House::Box(cell.box_index()),
        cell,
        solution.get(cell)?,
    ))
}

/// Works back from `placement`, dropping the eliminations that played no part in it.
fn reasoning_for(placement: Deduction, eliminations: Vec<Deduction>) -> Vec<Deduction> {
    let mut steps = vec![placement];
    for earlier in eliminations.into_iter().rev() {
        if let Effect::Eliminate(marks) = &earlier.effect
            && marks.iter().any(|&(cell, digit)| steps.iter().any(|step| step.relies_on(cell, digit)))
        {
            steps.insert(0, earlier);
        }
    }
    steps
}
