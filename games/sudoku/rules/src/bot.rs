//! Computer racers, which solve as a person would and take about as long.

use fastrand::Rng;

use crate::candidates::Candidates;
use crate::sets::DigitSet;
use crate::{Cell, Digit, Grade, Grid, Puzzle, hint};

/// How quick and careful a bot is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

/// An entry, right or wrong, and how long the bot thinks before making it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub cell: Cell,
    pub digit: Digit,
    pub think_ms: u32,
}

/// The time to reach a cell and press a key, however obvious the digit.
const ENTRY_MS: u32 = 700;
/// No pause is so long that the bot seems to have left.
const LONGEST_MS: u32 = 90_000;

impl Level {
    /// Thinking time, as a percentage of the hard bot's.
    fn slowness(self) -> u32 {
        match self {
            Self::Easy => 700,
            Self::Medium => 210,
            Self::Hard => 100,
        }
    }

    /// Wrong digits per thousand entries.
    fn slips(self) -> u32 {
        match self {
            Self::Easy => 20,
            Self::Medium => 8,
            Self::Hard => 0,
        }
    }
}

/// The bot's next entry, or `None` when the grid is full.
///
/// `filled` holds the givens and the bot's right entries so far. Use a new seed for each move, or a slip
/// repeats.
pub fn next_move(puzzle: &Puzzle, filled: &Grid, level: Level, seed: u64) -> Option<Move> {
    let mut rng = Rng::with_seed(seed);
    let candidates = Candidates::new(filled);
    let (cell, search_ms) = next_cell(filled, &candidates, &mut rng)?;

    // The last cells come faster, with fewer places to look and fewer digits to try.
    let openness = 50 + 3 * candidates.blanks().len() as u32 / 2;
    let think_ms = ENTRY_MS + search_ms * openness / 100 * level.slowness() / 100 * rng.u32(55..=145) / 100;

    let mut digit = puzzle.solution.get(cell)?;
    if rng.u32(..1000) < level.slips() {
        // A slip is a digit still to be placed somewhere, as a person's would be.
        let unfinished: DigitSet =
            Digit::all().filter(|&other| !candidates.places(other).is_empty()).collect();
        let wrong = unfinished - DigitSet::of(digit);
        digit = pick(wrong.iter(), wrong.len(), &mut rng).unwrap_or(digit);
    }
    Some(Move { cell, digit, think_ms: think_ms.min(LONGEST_MS) })
}

/// The cell to fill next, and how long the hard bot takes to find it.
fn next_cell(filled: &Grid, candidates: &Candidates, rng: &mut Rng) -> Option<(Cell, u32)> {
    let singles = candidates.singles();
    if let Some(cell) = pick(singles.iter(), singles.len(), rng) {
        // A lone single takes longer to spot than one of many.
        return Some((cell, search_ms(Grade::Easy) + 2_000 / singles.len() as u32));
    }
    match hint(filled) {
        Some(hint) => {
            Some((hint.cell, hint.steps.iter().map(|step| search_ms(step.technique.grade())).sum()))
        }
        None => Some((candidates.blanks().iter().next()?, search_ms(Grade::Beyond))),
    }
}

fn search_ms(grade: Grade) -> u32 {
    match grade {
        Grade::Easy => 1_600,
        Grade::Medium => 4_000,
        Grade::Hard => 10_000,
        Grade::Expert => 22_000,
        Grade::Beyond => 45_000,
    }
}

fn pick<T>(mut items: impl Iterator<Item = T>, count: usize, rng: &mut Rng) -> Option<T> {
    items.nth(rng.u32(..count.max(1) as u32) as usize)
}
