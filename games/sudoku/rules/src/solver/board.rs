//! The candidates of a whole grid, as a bit mask for each band and digit.

use super::band::{self, ALL, Band, row_of};
use crate::{Cell, Digit, Grid};

/// The board has no solution.
pub(super) struct Contradiction;

/// A digit to try in a cell.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    band: usize,
    digit: usize,
    offset: u32,
}

#[derive(Clone)]
pub(super) struct Board {
    /// Where each digit can go, by band and then digit. A solved cell stays in its digit's mask.
    places: [[Band; 9]; 3],
    /// Each mask as it was when last narrowed. One that has not changed since has nothing new to give.
    narrowed: [[Band; 9]; 3],
    unsolved: [Band; 3],
}

impl Board {
    pub fn new(grid: &Grid) -> Self {
        let digits = grid.digits();
        let mut places = [[0; 9]; 3];
        for (places, digits) in places.iter_mut().zip(digits.as_chunks::<27>().0) {
            // Index 0 collects the blanks. The spare entries let the compiler drop the bounds check.
            let mut holding = [0; 16];
            for (offset, &digit) in (0..).zip(digits) {
                holding[usize::from(digit % 16)] |= 1 << offset;
            }
            for digit in 0..9 {
                places[digit] = (holding[digit + 1] | holding[0]) & !band::rest_of_rows(holding[digit + 1]);
            }
        }
        Self { places, narrowed: [[Band::MAX; 9]; 3], unsolved: [ALL; 3] }
    }

    /// Applies singles and locked candidates until nothing more follows.
    pub fn propagate(&mut self) -> Result<(), Contradiction> {
        while self.update(0)? | self.update(1)? | self.update(2)? {}
        Ok(())
    }

    /// Draws the consequences of any change to `band`, and says whether there was one.
    #[inline(always)]
    fn update(&mut self, band: usize) -> Result<bool, Contradiction> {
        let changed = (0..9).fold(0, |changed, digit| {
            changed | u32::from(self.places[band][digit] != self.narrowed[band][digit]) << digit
        });
        if changed != 0 {
            self.narrow(band, changed)?;
            self.place_naked_singles(band)?;
        }
        Ok(changed != 0)
    }

    /// Narrows each of `digits`, then clears the cells that they solve of other candidates. Clearing only
    /// at the end keeps the digits independent, so that the processor can overlap their table look-ups.
    #[inline(always)]
    fn narrow(&mut self, band: usize, digits: u32) -> Result<(), Contradiction> {
        let mut taken = 0;
        let mut taken_by = [0; 9];
        for digit in set_bits(digits).map(|digit| digit as usize) {
            let band::Narrowed { places, solved, columns } = band::narrow(self.places[band][digit]);
            if places == 0 || solved & taken != 0 {
                return Err(Contradiction);
            }
            self.places[band][digit] = places;
            self.narrowed[band][digit] = places;
            self.places[(band + 1) % 3][digit] &= !columns;
            self.places[(band + 2) % 3][digit] &= !columns;
            taken_by[digit] = solved;
            taken |= solved;
        }
        for (places, own) in self.places[band].iter_mut().zip(taken_by) {
            *places &= !taken | own;
        }
        self.unsolved[band] &= !taken;
        Ok(())
    }

    /// Removing a single's digit from the rest of its row is enough: narrowing then finds it solved.
    #[inline(always)]
    fn place_naked_singles(&mut self, band: usize) -> Result<(), Contradiction> {
        let [once, twice, _] = self.tally(band);
        if once != ALL {
            return Err(Contradiction);
        }
        let singles = self.unsolved[band] & !twice;
        if singles != 0 {
            for places in &mut self.places[band] {
                *places &= !band::rest_of_rows(*places & singles);
            }
        }
        Ok(())
    }

    /// The cells of `band` with at least one, two and three candidates.
    #[inline(always)]
    fn tally(&self, band: usize) -> [Band; 3] {
        self.places[band].iter().fold([0; 3], |[once, twice, thrice], places| {
            [once | places, twice | once & places, thrice | twice & places]
        })
    }

    /// A candidate of a cell that has few. `None` when every cell is solved.
    pub fn guess(&self) -> Option<Guess> {
        let pair = (0..3).find_map(|band| {
            let [_, twice, thrice] = self.tally(band);
            Some((band, set_bits(twice & !thrice).next()?))
        });
        let (band, offset) = pair.or_else(|| {
            self.unsolved_cells().min_by_key(|&(band, offset)| self.digits_at(band, offset).count_ones())
        })?;
        Some(Guess { band, offset, digit: self.digits_at(band, offset).trailing_zeros() as usize })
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
            .flat_map(|(band, offset)| {
                set_bits(self.digits_at(band, offset)).map(move |digit| Guess {
                    band,
                    digit: digit as usize,
                    offset,
                })
            })
            .find(|&guess| self.assuming(guess).propagate().is_err())
    }

    pub fn assuming(&self, Guess { band, digit, offset }: Guess) -> Self {
        let mut board = self.clone();
        board.places[band][digit] &= !row_of(offset) | 1 << offset;
        board
    }

    pub fn rule_out(&mut self, Guess { band, digit, offset }: Guess) {
        self.places[band][digit] &= !(1 << offset);
    }

    /// The grid of a solved board.
    pub fn to_grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for (first_cell, band) in [0, 27, 54].into_iter().zip(self.places) {
            for (digit, places) in Digit::all().zip(band) {
                set_bits(places).for_each(|offset| grid.set(Cell(first_cell + offset as u8), digit));
            }
        }
        grid
    }

    /// The band and offset of each.
    fn unsolved_cells(&self) -> impl Iterator<Item = (usize, u32)> {
        (0..3).flat_map(|band| set_bits(self.unsolved[band]).map(move |offset| (band, offset)))
    }

    /// A cell's candidates, a bit for each digit.
    fn digits_at(&self, band: usize, offset: u32) -> u32 {
        (0..9).fold(0, |digits, digit| digits | (self.places[band][digit] >> offset & 1) << digit)
    }
}

fn set_bits(mut bits: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let position = bits.trailing_zeros();
        bits &= bits.checked_sub(1)?;
        Some(position)
    })
}
