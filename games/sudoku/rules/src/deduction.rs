//! One step of reasoning, as data.

use crate::sets::{CellSet, DigitSet};
use crate::{Cell, Digit, Grade, House};

/// A way of making progress without guessing, in the order that the solver tries them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    NakedSingle,
    HiddenSingle,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    XWing,
    Swordfish,
    XyWing,
    /// The last resort of a hint: no technique applies, so the digit comes from the solution.
    TrialAndError,
}

impl Technique {
    /// The grade of a puzzle that needs this technique and none harder.
    pub const fn grade(self) -> Grade {
        match self {
            Self::NakedSingle => Grade::Easy,
            Self::HiddenSingle => Grade::Medium,
            Self::Pointing | Self::Claiming => Grade::Hard,
            Self::NakedPair | Self::HiddenPair | Self::NakedTriple | Self::HiddenTriple => Grade::Hard,
            Self::XWing | Self::Swordfish | Self::XyWing => Grade::Expert,
            Self::TrialAndError => Grade::Beyond,
        }
    }

    /// The usual English name, capitalised for a heading.
    pub const fn name(self) -> &'static str {
        match self {
            Self::NakedSingle => "Naked single",
            Self::HiddenSingle => "Hidden single",
            Self::Pointing => "Pointing",
            Self::Claiming => "Claiming",
            Self::NakedPair => "Naked pair",
            Self::HiddenPair => "Hidden pair",
            Self::NakedTriple => "Naked triple",
            Self::HiddenTriple => "Hidden triple",
            Self::XWing => "X-wing",
            Self::Swordfish => "Swordfish",
            Self::XyWing => "XY-wing",
            Self::TrialAndError => "Trial and error",
        }
    }
}

/// What follows from a pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The cell holds the digit.
    Place(Cell, Digit),
    /// None of these cells holds the digit paired with it. Never empty.
    Eliminate(Vec<(Cell, Digit)>),
}

/// A pattern on the grid, and what follows from it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduction {
    pub technique: Technique,
    /// Where the pattern is found. Empty for an XY-wing, which spans houses.
    pub houses: Vec<House>,
    /// The cells that form the pattern.
    pub cells: Vec<Cell>,
    /// The digits that form it. For a placement, this is the answer.
    pub digits: Vec<Digit>,
    pub effect: Effect,
}

impl Deduction {
    pub(crate) fn new(
        technique: Technique,
        houses: &[House],
        cells: CellSet,
        digits: DigitSet,
        effect: Effect,
    ) -> Self {
        Self {
            technique,
            houses: houses.to_vec(),
            cells: cells.iter().collect(),
            digits: digits.iter().collect(),
            effect,
        }
    }

    pub(crate) fn placement(technique: Technique, house: House, cell: Cell, digit: Digit) -> Self {
        Self::new(technique, &[house], CellSet::of(cell), DigitSet::of(digit), Effect::Place(cell, digit))
    }

    /// Whether the pattern depends on `digit` having been ruled out of `cell`.
    pub(crate) fn relies_on(&self, cell: Cell, digit: Digit) -> bool {
        use Technique::*;
        match self.technique {
            NakedSingle | NakedPair | NakedTriple | XyWing => self.cells.contains(&cell),
            HiddenSingle | Pointing | Claiming | HiddenPair | HiddenTriple | XWing | Swordfish => {
                self.digits.contains(&digit) && self.houses.iter().any(|house| house.contains(cell))
            }
            TrialAndError => false,
        }
    }
}
