//! What one square of the board holds, and its token: `3`, `hg`, `0gI`, `B`.

use std::fmt;

/// Colours are numbered from 0 and stay below this.
pub const MAX_COLORS: u8 = 6;

/// A colourless piece that is fired instead of matched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Special {
    RowRocket,
    ColumnRocket,
    Bomb,
    Rainbow,
}

impl Special {
    pub(crate) const ALL: [Self; 4] = [Self::RowRocket, Self::ColumnRocket, Self::Bomb, Self::Rainbow];

    fn symbol(self) -> char {
        match self {
            Self::RowRocket => 'h',
            Self::ColumnRocket => 'v',
            Self::Bomb => 'o',
            Self::Rainbow => '*',
        }
    }
}

/// Something that can be swapped and that falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// A piece of this colour.
    Plain(u8),
    Special(Special),
}

/// Something that stays in its cell and is worn down by hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Obstacle {
    Grass,
    Ice,
    Box,
}

/// One square of a board in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    Hole,
    /// A box with 1 or 2 hit points.
    Box(u8),
    /// A place for a piece, with 0 to 2 layers each of grass and ice.
    Open {
        piece: Option<Piece>,
        grass: u8,
        ice: u8,
    },
}

impl Cell {
    pub(crate) const EMPTY: Self = Self::Open { piece: None, grass: 0, ice: 0 };

    pub fn piece(self) -> Option<Piece> {
        match self {
            Self::Open { piece, .. } => piece,
            Self::Hole | Self::Box(_) => None,
        }
    }

    pub(crate) fn from_token(token: &str) -> Option<Self> {
        let (head, suffixes) = token.split_at_checked(1)?;
        let piece = match (head.chars().next()?, suffixes) {
            ('#', "") => return Some(Self::Hole),
            ('b', "") => return Some(Self::Box(1)),
            ('B', "") => return Some(Self::Box(2)),
            ('-', _) => None,
            (digit @ '0'..='5', _) => Some(Piece::Plain(digit as u8 - b'0')),
            (symbol, _) => Some(Piece::Special(Special::ALL.into_iter().find(|s| s.symbol() == symbol)?)),
        };
        let (grass, ice) = read_layers(suffixes).ok()?;
        Some(Self::Open { piece, grass, ice })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Hole => f.write_str("#"),
            Self::Box(points) => f.write_str(if points > 1 { "B" } else { "b" }),
            Self::Open { piece, grass, ice } => {
                match piece {
                    None => f.write_str("-"),
                    Some(Piece::Plain(color)) => write!(f, "{color}"),
                    Some(Piece::Special(special)) => write!(f, "{}", special.symbol()),
                }?;
                write_layers(f, grass, ice)
            }
        }
    }
}

/// The grass and ice that a token's suffixes stand for, or the first character that is no suffix.
pub(crate) fn read_layers(suffixes: &str) -> Result<(u8, u8), char> {
    suffixes.chars().try_fold((0, 0), |(grass, ice), suffix| match suffix {
        'g' => Ok((1, ice)),
        'G' => Ok((2, ice)),
        'i' => Ok((grass, 1)),
        'I' => Ok((grass, 2)),
        other => Err(other),
    })
}

pub(crate) fn write_layers(f: &mut fmt::Formatter<'_>, grass: u8, ice: u8) -> fmt::Result {
    f.write_str(["", "g", "G"][usize::from(grass.min(2))])?;
    f.write_str(["", "i", "I"][usize::from(ice.min(2))])
}
