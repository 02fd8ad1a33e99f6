//! The candidates of a whole grid, and the guesses that can be made on it.

use super::lanes::{ALL, PerBox, lane};
use super::rules::{self, Contradiction, Progress};
use crate::{Cell, Digit, Grid};

/// The candidates of a cell, by what is written in it. The spare entries let the compiler drop a bounds check.
const CANDIDATES: [u16; 16] = [ALL, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];

/// A digit to try in a cell.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    cell: usize,
    /// As a set of one.
    digit: u16,
}

/// Each cell's candidates, by its spot within its box and then by box. Aligned for vector loads.
#[derive(Clone)]
#[repr(align(32))]
pub(super) struct Board([PerBox; 9]);

impl Board {
    pub fn new(grid: &Grid) -> Self {
        let mut board = Self([[0; 16]; 9]);
        for (row, digits) in grid.digits().as_chunks::<9>().0.iter().enumerate() {
            for (column, &digit) in digits.iter().enumerate() {
                let (spot, lane) = locate(row, column);
                board.0[spot][lane] = CANDIDATES[usize::from(digit % 16)];
            }
        }
        board
    }

    /// Applies singles and locked candidates until nothing more follows.
    pub fn propagate(&mut self) -> Result<Progress, Contradiction> {
        rules::propagate(&mut self.0)
    }

    /// The lowest candidate of the first cell that has the fewest, on a board that is stuck with these `pairs`.
    /// The choice decides which solution is found first, and so which puzzle a seed generates.
    pub fn guess(&self, pairs: &PerBox) -> Guess {
        let cell = first_cell(pairs).unwrap_or_else(|| {
            self.unsolved_cells().min_by_key(|&cell| self.candidates(cell).count_ones()).unwrap_or_default()
        });
        Guess { cell, digit: 1 << self.candidates(cell).trailing_zeros() }
    }

    /// Rules out each candidate that propagation refutes, until none is left that it does.
    pub fn probe(&mut self) -> Result<(), Contradiction> {
        self.propagate()?;
        while let Some(refuted) = self.refuted_guess() {
            self.rule_out(refuted);
            self.propagate()?;
        }
        Ok(())
    }

    fn refuted_guess(&self) -> Option<Guess> {
        self.unsolved_cells()
            .flat_map(|cell| (0..9).map(move |index| Guess { cell, digit: 1 << index }))
            .filter(|guess| self.candidates(guess.cell) & guess.digit != 0)
            .find(|&guess| self.assuming(guess).propagate().is_err())
    }

    pub fn assuming(&self, Guess { cell, digit }: Guess) -> Self {
        let mut board = self.clone();
        *board.candidates_mut(cell) = digit;
        board
    }

    pub fn rule_out(&mut self, Guess { cell, digit }: Guess) {
        *self.candidates_mut(cell) &= !digit;
    }

    /// The grid of a solved board.
    pub fn to_grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for cell in Cell::all() {
            grid.set(cell, Digit::from_index(self.candidates(cell.index()).trailing_zeros() as usize));
        }
        grid
    }

    fn unsolved_cells(&self) -> impl Iterator<Item = usize> {
        (0..81).filter(|&cell| !self.candidates(cell).is_power_of_two())
    }

    fn candidates(&self, cell: usize) -> u16 {
        let (spot, lane) = locate(cell / 9, cell % 9);
        self.0[spot][lane]
    }

    fn candidates_mut(&mut self, cell: usize) -> &mut u16 {
        let (spot, lane) = locate(cell / 9, cell % 9);
        &mut self.0[spot][lane]
    }
}

/// A cell's spot, and the lane of its box.
const fn locate(row: usize, column: usize) -> (usize, usize) {
    (row % 3 * 3 + column % 3, lane(row / 3, column / 3))
}

/// The first cell, in row order, among a set of spots for each box.
fn first_cell(spots: &PerBox) -> Option<usize> {
    (0..3).find_map(|band| {
        let cells = (0..3).fold(0, |cells, stack| {
            // Each octal digit is one row of the box.
            let spots = u32::from(spots[lane(band, stack)]);
            cells | (spots & 0o007 | (spots & 0o070) << 6 | (spots & 0o700) << 12) << (3 * stack)
        });
        (cells != 0).then(|| 27 * band + cells.trailing_zeros() as usize)
    })
}
