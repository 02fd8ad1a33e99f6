//! How hard a puzzle is.

use crate::candidates::Candidates;
use crate::{Grid, techniques};

/// The hardest kind of technique that a puzzle needs, however many givens it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// Naked singles.
    Easy,
    /// Hidden singles.
    Medium,
    /// Pointing, claiming, and naked or hidden pairs and triples.
    Hard,
    /// X-wing, swordfish and XY-wing.
    Expert,
    /// The techniques do not finish it.
    Beyond,
}

impl Grade {
    /// Solves `givens`, which must have exactly one solution, always by the simplest technique that applies.
    pub(crate) fn of(givens: &Grid) -> Self {
        let mut candidates = Candidates::new(givens);
        let mut grade = Self::Easy;
        while !candidates.blanks().is_empty() {
            let Some(deduction) = techniques::simplest(&candidates) else { return Self::Beyond };
            grade = grade.max(deduction.technique.grade());
            candidates.apply(&deduction.effect);
        }
        grade
    }
}
