//! How much of a hint the player has asked for.

use std::rc::Rc;

use sudoku::Grid;
use yew::Reducible;

/// Steps are counted for one grid, so a new digit puts the hint away.
#[derive(Default)]
pub struct Revealed {
    grid: Option<Grid>,
    count: usize,
}

impl Revealed {
    pub fn count_for(&self, grid: Grid) -> usize {
        if self.grid == Some(grid) { self.count } else { 0 }
    }
}

/// Shows one more step of the hint for `grid`, or hides the hint after its last.
pub struct NextStep {
    pub grid: Grid,
    pub step_count: usize,
}

impl Reducible for Revealed {
    type Action = NextStep;

    fn reduce(self: Rc<Self>, NextStep { grid, step_count }: NextStep) -> Rc<Self> {
        let so_far = self.count_for(grid);
        let count = if so_far < step_count { so_far + 1 } else { 0 };
        Rc::new(Self { grid: Some(grid), count })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::{cell, digit};

    fn after(presses: usize) -> Rc<Revealed> {
        (0..presses)
            .fold(Rc::default(), |revealed, _| revealed.reduce(NextStep { grid: Grid::EMPTY, step_count: 3 }))
    }

    #[test]
    fn the_press_after_the_last_step_hides_the_hint() {
        assert_eq!([0, 1, 3, 4, 5].map(|presses| after(presses).count_for(Grid::EMPTY)), [0, 1, 3, 0, 1]);
    }

    #[test]
    fn a_new_digit_starts_the_count_again() {
        let mut grid = Grid::EMPTY;
        grid.set(cell(0), digit(1));
        assert_eq!(after(2).count_for(grid), 0);
        assert_eq!(after(2).reduce(NextStep { grid, step_count: 3 }).count_for(grid), 1);
    }
}
