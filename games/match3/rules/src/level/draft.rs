//! A level's parts, free to edit and not yet known to be valid, and the writer of level text.

use std::fmt;

use super::{Level, LevelError, Problem, Tile, parse, scan};
use crate::{Goal, GoalKind};

/// The win rates, in whole percents with both ends included, that the greedy bot should have on a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Band {
    pub low: u8,
    pub high: u8,
}

/// A level under construction. Displayed, it is the text of a level file, valid or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// Empty for none.
    pub name: String,
    pub moves: u32,
    pub band: Option<Band>,
    pub colors: u8,
    pub goals: Vec<Goal>,
    /// Rows from the top, so a tile is `grid[y][x]`.
    pub grid: Vec<Vec<Tile>>,
}

impl Draft {
    /// Reads level text without validating it. Only text that no draft can stand for is refused.
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        parse::read(text)?.finish()
    }

    /// The playable level, if the draft is valid. Problems name lines of the draft's own text.
    pub fn to_level(&self) -> Result<Level, LevelError> {
        Level::parse(&self.to_string())
    }

    /// All that keeps the draft from being played.
    pub fn problems(&self) -> Vec<Problem> {
        self.to_level().err().map(|error| error.problems).unwrap_or_default()
    }

    pub fn width(&self) -> usize {
        self.grid.first().map_or(0, Vec::len)
    }

    pub fn height(&self) -> usize {
        self.grid.len()
    }

    /// Changes the size, keeping the top left corner and filling new space with bare tiles.
    pub fn resize(&mut self, width: usize, height: usize) {
        self.grid.resize(height, Vec::new());
        for row in &mut self.grid {
            row.resize(width, Tile::BARE);
        }
    }

    /// The grid's layers or hit points of one obstacle, which is the highest target such a goal can have.
    /// Colours never run out, so they give `None`.
    pub fn supply(&self, kind: GoalKind) -> Option<u32> {
        let count = |tile: &Tile| match (*tile, kind) {
            (Tile::Box(count), GoalKind::Box)
            | (Tile::Open { grass: count, .. }, GoalKind::Grass)
            | (Tile::Open { ice: count, .. }, GoalKind::Ice) => u32::from(count),
            _ => 0,
        };
        (kind != GoalKind::Color).then(|| self.grid.iter().flatten().map(count).sum())
    }

    pub(super) fn size_line(&self) -> String {
        format!("size {} {}", self.width(), self.height())
    }

    pub(super) fn band_line(&self) -> Option<String> {
        self.band.map(|Band { low, high }| format!("band {low} {high}"))
    }

    pub(super) fn name_line(&self) -> Option<String> {
        let name = scan::plain_name(&self.name);
        (!name.is_empty()).then(|| format!("name {name}"))
    }
}

/// A small valid level to start from.
impl Default for Draft {
    fn default() -> Self {
        Self {
            name: String::new(),
            moves: 20,
            band: None,
            colors: parse::DEFAULT_COLORS,
            goals: vec![Goal { kind: GoalKind::Color, color: Some(0), target: 30 }],
            grid: vec![vec![Tile::BARE; 8]; 8],
        }
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (moves, colors) = (format!("moves {}", self.moves), format!("colors {}", self.colors));
        let settings =
            [self.name_line(), Some(self.size_line()), Some(moves), self.band_line(), Some(colors)];
        let goals = self.goals.iter().map(|goal| format!("goal {goal}"));
        let grid = std::iter::once("grid".to_owned()).chain(self.grid.iter().map(|row| row_text(row)));
        settings.into_iter().flatten().chain(goals).chain(grid).try_for_each(|line| writeln!(f, "{line}"))
    }
}

pub(super) fn row_text(row: &[Tile]) -> String {
    row.iter().map(Tile::to_string).collect::<Vec<_>>().join(" ")
}
