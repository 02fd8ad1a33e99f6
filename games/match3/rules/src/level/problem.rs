//! What can be wrong with a level, in words for its designer.

use std::fmt;

use crate::{GoalKind, Pos};

/// A reason that a level is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    #[error("the file is over 64 KiB, far more than a level needs")]
    TooLarge,
    #[error("this is not a text file; save the level as plain text in UTF-8")]
    NotText,
    #[error("there is no level here, only blank lines or comments")]
    Blank,
    #[error("unknown key `{0}`; the keys are name, size, moves, band, colors, goal and grid")]
    UnknownKey(String),
    #[error("wrong number of values; write `{0}`")]
    FieldCount(&'static str),
    #[error("`{0}` is not a whole number")]
    NotANumber(String),
    #[error("unknown goal `{0}`; the goals are color, grass, ice and box")]
    UnknownGoal(String),
    #[error("`size W H` must come before `grid`")]
    NoSize,
    #[error("there is no `moves N` line")]
    NoMoves,
    #[error("there is no `grid` line, which goes above the rows")]
    NoGrid,
    #[error("unknown cell `{0}`; a cell is . - # b B or a colour's digit")]
    UnknownCell(String),
    #[error("unknown suffix in `{0}`; the suffixes are g, G, i and I, and cells need spaces between them")]
    UnknownSuffix(String),
    #[error("`{0}` puts grass or ice on a hole or a box")]
    SuffixOnSolid(String),
    #[error("the grid's height is {found}, but `size` says {expected}")]
    RowCount { found: usize, expected: usize },
    #[error("this row's width is {found}, but `size` says {expected}")]
    RowWidth { found: usize, expected: usize },
    #[error("width and height must each be from 1 to 12")]
    SizeRange,
    #[error("moves must be from 1 to 999")]
    MoveRange,
    #[error("colors must be from 3 to 6")]
    ColorRange,
    #[error("a band is two whole percents from 0 to 100, the first below the second")]
    BandRange,
    #[error("a level needs a goal, such as `goal color 0 20`")]
    NoGoal,
    #[error("a level can have at most 32 goals")]
    TooManyGoals,
    #[error("a goal's target must be from 1 to {}", u32::MAX)]
    TargetRange,
    #[error("there is no colour {0} in this level; colours count from 0 and stay below `colors`")]
    NoSuchColor(i64),
    #[error("an empty cell (`-`) cannot have ice")]
    IceOnEmpty,
    #[error("the grid needs at least 3 cells that are neither holes nor boxes")]
    TooFewCells,
    #[error("the target is {target}, but the grid's {} cells only add up to {supply}", .kind.name())]
    TargetAboveSupply { kind: GoalKind, target: u32, supply: u32 },
}

/// One thing wrong with a level, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Counted from 1. Something missing is reported where it was due.
    pub line: usize,
    /// That line, shortened if long and safe to print.
    pub text: String,
    /// The grid cell at fault, if there is one.
    pub cell: Option<Pos>,
    pub cause: Cause,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

/// All the problems found in a level, in line order. There is at least one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelError {
    pub problems: Vec<Problem>,
}

impl LevelError {
    /// The problems in the style of a compiler: `file:line: cause`, with the line itself underneath.
    pub fn report(&self, file: &str) -> String {
        let describe = |Problem { line, text, cause, .. }: &Problem| match text.as_str() {
            "" => format!("{file}:{line}: {cause}"),
            _ => format!("{file}:{line}: {cause}\n    {text}"),
        };
        self.listed(describe)
    }

    /// A file that is no level at all has a problem on every line, and the first few say enough.
    fn listed(&self, describe: impl Fn(&Problem) -> String) -> String {
        const SHOWN: usize = 20;
        let more = (self.problems.len() > SHOWN).then(|| format!("and {} more", self.problems.len() - SHOWN));
        self.problems.iter().take(SHOWN).map(describe).chain(more).collect::<Vec<_>>().join("\n")
    }
}

/// A problem with the file as a whole.
impl From<Cause> for LevelError {
    fn from(cause: Cause) -> Self {
        Self { problems: vec![Problem { line: 1, text: String::new(), cell: None, cause }] }
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.listed(Problem::to_string))
    }
}

impl std::error::Error for LevelError {}

/// A user's text made fit for a message: short, and without the characters that steer a terminal.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 80;
    let mut characters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut short: String = characters.by_ref().take(LONGEST).collect();
    short.extend(characters.next().map(|_| '…'));
    short
}
