//! One square of a level's grid, and its token: `.`, `-g`, `2I`, `#`, `b`.

use std::fmt;
use std::str::FromStr;

use super::Cause;
use super::problem::excerpt;
use crate::cell::{read_layers, write_layers};

/// The piece that an open cell starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fill {
    /// A random colour that completes no line with the cells before it.
    Random,
    /// None, so that pieces fall into the cell before the first move.
    Empty,
    Color(u8),
}

/// One square as a designer draws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Hole,
    /// A box with 1 or 2 hit points.
    Box(u8),
    /// A place for a piece, with 0 to 2 layers each of grass and ice.
    Open {
        fill: Fill,
        grass: u8,
        ice: u8,
    },
}

impl Tile {
    /// A random piece with no grass or ice: `.`.
    pub const BARE: Self = Self::Open { fill: Fill::Random, grass: 0, ice: 0 };
}

impl FromStr for Tile {
    type Err = Cause;

    fn from_str(token: &str) -> Result<Self, Cause> {
        let unknown = || Cause::UnknownCell(excerpt(token));
        let (head, suffixes) = token.split_at_checked(1).ok_or_else(unknown)?;
        let solid = |tile| match read_layers(suffixes) {
            Ok((0, 0)) => Ok(tile),
            Ok(_) => Err(Cause::SuffixOnSolid(excerpt(token))),
            Err(_) => Err(unknown()),
        };
        let fill = match head.as_bytes()[0] {
            b'#' => return solid(Self::Hole),
            b'b' => return solid(Self::Box(1)),
            b'B' => return solid(Self::Box(2)),
            b'.' => Fill::Random,
            b'-' => Fill::Empty,
            digit @ b'0'..=b'9' => Fill::Color(digit - b'0'),
            _ => return Err(unknown()),
        };
        let (grass, ice) = read_layers(suffixes).map_err(|_| Cause::UnknownSuffix(excerpt(token)))?;
        Ok(Self::Open { fill, grass, ice })
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Hole => crate::Cell::Hole.fmt(f),
            Self::Box(points) => crate::Cell::Box(points).fmt(f),
            Self::Open { fill, grass, ice } => {
                match fill {
                    Fill::Random => f.write_str("."),
                    Fill::Empty => f.write_str("-"),
                    Fill::Color(color) => write!(f, "{color}"),
                }?;
                write_layers(f, grass, ice)
            }
        }
    }
}
