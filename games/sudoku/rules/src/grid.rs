//! The 81 cells and what is written in them.

use std::fmt;
use std::str::FromStr;

use crate::{Cell, Digit};

/// A grid, filled or not. Nothing stops its digits from breaking the rules.
///
/// As text it is 81 digits in row order, with `0` for a blank. Parsing also takes `.` for a blank.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid([u8; 81]);

/// The text was not a [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("A grid is 81 digits, with 0 for a blank.")]
pub struct ParseGridError;

impl Grid {
    /// All blanks.
    pub const EMPTY: Self = Self([0; 81]);

    /// `None` unless there are 81 values from 0 (a blank) to 9.
    pub fn from_digits(digits: &[u8]) -> Option<Self> {
        let digits: [u8; 81] = digits.try_into().ok()?;
        (digits.into_iter().fold(0, u8::max) <= 9).then_some(Self(digits))
    }

    /// The cells in row order, with 0 for a blank.
    pub const fn digits(&self) -> [u8; 81] {
        self.0
    }

    /// `None` for a blank.
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Writes `digit` over whatever was there.
    pub const fn set(&mut self, cell: Cell, digit: Digit) {
        self.0[cell.index()] = digit.get();
    }

    /// Makes `cell` a blank.
    pub const fn clear(&mut self, cell: Cell) {
        self.0[cell.index()] = 0;
    }

    /// How many cells are still to fill.
    pub fn blank_count(&self) -> usize {
        self.0.iter().filter(|&&digit| digit == 0).count()
    }
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        let bytes: [u8; 81] = text.as_bytes().try_into().map_err(|_| ParseGridError)?;
        let digits = bytes.map(|byte| if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') });
        Self::from_digits(&digits).ok_or(ParseGridError)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}
