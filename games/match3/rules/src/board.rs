//! The board as players see it: a plain grid that follows events and knows no rules.

use std::fmt;
use std::str::FromStr;

use crate::{Cell, Event, EventKind, Obstacle, Piece};

/// The most columns, and the most rows, that a board has.
pub const MAX_SIDE: u8 = 12;
pub(crate) const MAX_CELLS: usize = MAX_SIDE as usize * MAX_SIDE as usize;

/// `[x, y]`, counted from the top left corner.
pub type Pos = [u8; 2];

/// Every position of a grid, row by row from the top.
pub(crate) fn reading_order(width: u8, height: u8) -> impl Iterator<Item = Pos> + Clone {
    (0..height).flat_map(move |y| (0..width).map(move |x| [x, y]))
}

/// A grid of cells, written as rows from the top, each a string of tokens with spaces between. A token is
/// `#` (hole), `b` or `B` (box with 1 or 2 hit points), or a piece: `0` to `5` (colour), `h` or `v` (row or
/// column rocket), `o` (bomb), `*` (rainbow), `-` (none). After a piece come `g` or `G` for 1 or 2 layers of
/// grass and `i` or `I` for ice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "Rows", into = "Rows")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Board {
    width: u8,
    cells: Vec<Cell>,
}

/// Text that does not describe a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board is 1 to 12 rows of equal width, each of 1 to 12 cell tokens")]
pub struct BoardError;

impl Board {
    pub(crate) fn new(width: u8, cells: Vec<Cell>) -> Self {
        Self { width, cells }
    }

    pub fn width(&self) -> u8 {
        self.width
    }

    pub fn height(&self) -> u8 {
        (self.cells.len() / usize::from(self.width)) as u8
    }

    /// The cell at a position, if that is on the board.
    pub fn get(&self, at: Pos) -> Option<Cell> {
        self.index(at).map(|index| self.cells[index])
    }

    /// Every cell with its position, row by row from the top.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, Cell)> + '_ {
        reading_order(self.width, self.height()).zip(self.cells.iter().copied())
    }

    /// Makes the change that an event describes. Positions off the board are ignored.
    pub fn apply(&mut self, event: &Event) {
        match event.kind {
            EventKind::Swap { from, to } => self.relocate(&[[from, to], [to, from]]),
            EventKind::Fell { from, to } => self.relocate(&[[from, to]]),
            EventKind::Shuffled { ref paths } => self.relocate(paths),
            EventKind::Cleared { at, .. } | EventKind::SpecialFired { at, .. } => self.put(at, None),
            EventKind::Spawned { at, color, .. } => self.put(at, Some(Piece::Plain(color))),
            EventKind::SpecialCreated { at, special } => self.put(at, Some(Piece::Special(special))),
            EventKind::ObstacleHit { at, obstacle, left } => match (self.cell_mut(at), obstacle) {
                (Some(Cell::Box(count)), Obstacle::Box)
                | (Some(Cell::Open { grass: count, .. }), Obstacle::Grass)
                | (Some(Cell::Open { ice: count, .. }), Obstacle::Ice) => *count = left,
                _ => {}
            },
            EventKind::BoxDestroyed { at } => {
                if let Some(cell) = self.cell_mut(at) {
                    *cell = Cell::EMPTY;
                }
            }
        }
    }

    /// Moves pieces all at once, each from the first position of its path to the second.
    fn relocate(&mut self, paths: &[[Pos; 2]]) {
        let pieces: Vec<_> = paths.iter().map(|&[from, _]| self.get(from).and_then(Cell::piece)).collect();
        for &[from, _] in paths {
            self.put(from, None);
        }
        for (&[_, to], piece) in paths.iter().zip(pieces) {
            self.put(to, piece);
        }
    }

    fn put(&mut self, at: Pos, new: Option<Piece>) {
        if let Some(Cell::Open { piece, .. }) = self.cell_mut(at) {
            *piece = new;
        }
    }

    fn cell_mut(&mut self, at: Pos) -> Option<&mut Cell> {
        self.index(at).map(|index| &mut self.cells[index])
    }

    fn index(&self, [x, y]: Pos) -> Option<usize> {
        let index = usize::from(y) * usize::from(self.width) + usize::from(x);
        (x < self.width && index < self.cells.len()).then_some(index)
    }

    fn from_rows<'a>(rows: impl Iterator<Item = &'a str>) -> Result<Self, BoardError> {
        let read_row = |row: &str| row.split_ascii_whitespace().map(Cell::from_token).collect();
        let rows: Vec<Vec<Cell>> = rows.map(read_row).collect::<Option<_>>().ok_or(BoardError)?;
        let width = rows.first().map_or(0, Vec::len);
        let sides = 1..=usize::from(MAX_SIDE);
        if sides.contains(&width) && sides.contains(&rows.len()) && rows.iter().all(|row| row.len() == width)
        {
            Ok(Self { width: width as u8, cells: rows.concat() })
        } else {
            Err(BoardError)
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells().try_for_each(|(at, cell)| match at {
            [0, 0] => write!(f, "{cell}"),
            [0, _] => write!(f, "\n{cell}"),
            _ => write!(f, " {cell}"),
        })
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::from_rows(text.lines())
    }
}

/// A board's JSON form.
#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
struct Rows(Vec<String>);

#[cfg(feature = "serde")]
impl From<Board> for Rows {
    fn from(board: Board) -> Self {
        Self(board.to_string().lines().map(str::to_owned).collect())
    }
}

#[cfg(feature = "serde")]
impl TryFrom<Rows> for Board {
    type Error = BoardError;

    fn try_from(rows: Rows) -> Result<Self, BoardError> {
        Self::from_rows(rows.0.iter().map(String::as_str))
    }
}
