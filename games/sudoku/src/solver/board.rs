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
    /// The cells with exactly two candidates, as of the end of [`Self::propagate`].
    pairs: [Band; 3],
}

impl Board {
    pub fn new(grid: &Grid) -> Self {
        let digits = grid.digits();
        let mut places = [[0; 9]; 3];
        for (places, digits) in places.iter_mut().zip(digits.as_chunks::<27>().0) {
            let mut holding = [0; 16];
            for (offset, &digit) in (0..).zip(digits) {
                holding[usize::from(digit % 16)] |= 1 << offset;
            }
            for digit in 0..9 {
                places[digit] = (holding[digit + 1] | holding[0]) & !band::rest_of_rows(holding[digit + 1]);
            }
        }
        Self { places, narrowed: [[Band::MAX; 9]; 3], unsolved: [ALL; 3], pairs: [0; 3] }
    }

    /// Applies singles and locked candidates until nothing more follows.
    pub fn propagate(&mut self) -> Result<(), Contradiction> {
        loop {
            while self.narrow_band::<0>()? | self.narrow_band::<1>()? | self.narrow_band::<2>()? {}
            if !self.place_naked_singles()? {
                return Ok(());
            }
        }
    }

    /// Whether any digit of the band had changed.
    #[inline(always)]
    fn narrow_band<const BAND: usize>(&mut self) -> Result<bool, Contradiction> {
        let mut changed = 0u32;
        for digit in 0..9 {
            changed |= u32::from(self.places[BAND][digit] != self.narrowed[BAND][digit]) << digit;
        }
        if changed == 0 {
            return Ok(false);
        }
        let mut taken = 0;
        let mut own = [0; 9];
        while changed != 0 {
            let digit = changed.trailing_zeros() as usize;
            changed &= changed - 1;
            let band::Narrowed { places, solved, columns } = band::narrow(self.places[BAND][digit] & !taken);
            if places == 0 {
                return Err(Contradiction);
            }
            self.places[BAND][digit] = places;
            self.narrowed[BAND][digit] = places;
            self.places[(BAND + 1) % 3][digit] &= !columns;
            self.places[(BAND + 2) % 3][digit] &= !columns;
            own[digit] = solved;
            taken |= solved;
        }
        for (places, own) in self.places[BAND].iter_mut().zip(own) {
            *places &= !taken | own;
        }
        self.unsolved[BAND] &= !taken;
        Ok(true)
    }

    /// Whether there were any.
    fn place_naked_singles(&mut self) -> Result<bool, Contradiction> {
        let mut placed = false;
        for band in 0..3 {
            let (mut once, mut twice, mut thrice) = (0, 0, 0);
            for places in self.places[band] {
                thrice |= twice & places;
                twice |= once & places;
                once |= places;
            }
            if once != ALL {
                return Err(Contradiction);
            }
            self.pairs[band] = twice & !thrice;
            let singles = self.unsolved[band] & !twice;
            if singles != 0 {
                placed = true;
                for places in &mut self.places[band] {
                    *places &= !band::rest_of_rows(*places & singles);
                }
            }
        }
        Ok(placed)
    }

    /// A candidate of a cell that has few. `None` when every cell is solved.
    pub fn guess(&self) -> Option<Guess> {
        let (band, offset) = match (0..3).find(|&band| self.pairs[band] != 0) {
            Some(band) => (band, self.pairs[band].trailing_zeros()),
            None => (0..3)
                .flat_map(|band| offsets(self.unsolved[band]).map(move |offset| (band, offset)))
                .min_by_key(|&(band, offset)| self.digits_at(band, offset).count_ones())?,
        };
        Some(Guess { band, offset, digit: self.digits_at(band, offset).trailing_zeros() as usize })
    }

    pub fn assume(&mut self, Guess { band, digit, offset }: Guess) {
        self.places[band][digit] &= !row_of(offset) | 1 << offset;
    }

    pub fn rule_out(&mut self, Guess { band, digit, offset }: Guess) {
        self.places[band][digit] &= !(1 << offset);
    }

    /// The grid of a solved board.
    pub fn to_grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for (first_cell, band) in [0, 27, 54].into_iter().zip(self.places) {
            for (digit, places) in Digit::all().zip(band) {
                offsets(places).for_each(|offset| grid.set(Cell(first_cell + offset as u8), digit));
            }
        }
        grid
    }

    /// A cell's candidates, a bit for each digit.
    fn digits_at(&self, band: usize, offset: u32) -> u32 {
        (0..9).fold(0, |digits, digit| digits | (self.places[band][digit] >> offset & 1) << digit)
    }
}

fn offsets(mut cells: Band) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let offset = cells.trailing_zeros();
        cells &= cells.checked_sub(1)?;
        Some(offset)
    })
}
