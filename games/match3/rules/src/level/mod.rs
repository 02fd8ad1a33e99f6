//! Levels and their text format.

mod builtin;
mod draft;
mod encoding;
mod parse;
mod problem;
mod rewrite;
mod scan;
mod tile;
mod validate;
#[cfg(feature = "zip")]
mod zipped;

use std::fmt;

pub use builtin::{BuiltinLevel, builtin_level, builtin_levels};
pub use draft::{Band, Draft};
pub use encoding::{Encoding, MAX_LEVEL_BYTES, decode};
pub use problem::{Cause, LevelError, Problem};
pub use tile::{Fill, Tile};
pub use validate::{COLOR_RANGE, MAX_GOALS, MOVE_RANGE};
#[cfg(feature = "zip")]
pub use zipped::{BadZip, MAX_ZIP_BYTES, unzip_levels, zip_levels};

use crate::Goal;

/// Whether a file in a folder or a zip is taken for a level: it ends in `.txt`, and is not hidden.
pub fn is_level_file(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    !name.starts_with('.')
        && name.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case("txt"))
}

/// A level that is fit to play. Displayed, it is the text of a level file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level(pub(crate) Draft);

impl Level {
    /// Reads and validates level text.
    pub fn parse(text: &str) -> Result<Self, LevelError> {
        let mut reading = parse::read(text)?;
        if reading.is_complete {
            validate::validate(&mut reading);
        }
        reading.finish().map(Self)
    }

    /// Reads and validates a level file in any encoding that [`decode`] knows.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LevelError> {
        Self::parse(&decode(bytes)?.0)
    }

    /// The level's title, which is empty if it has none.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    pub fn width(&self) -> u8 {
        self.0.width() as u8
    }

    pub fn height(&self) -> u8 {
        self.0.height() as u8
    }

    pub fn moves(&self) -> u32 {
        self.0.moves
    }

    pub fn band(&self) -> Option<Band> {
        self.0.band
    }

    pub fn goals(&self) -> &[Goal] {
        &self.0.goals
    }

    /// All of the level's parts. Clone it to edit them.
    pub fn draft(&self) -> &Draft {
        &self.0
    }

    /// The same level without its name and band, which is all that its games depend on.
    pub fn bare(&self) -> Self {
        Self(Draft { name: String::new(), band: None, ..self.0.clone() })
    }

    /// The same level with another move budget, brought into [`MOVE_RANGE`].
    pub fn with_moves(&self, moves: u32) -> Self {
        Self(Draft { moves: moves.clamp(*MOVE_RANGE.start(), *MOVE_RANGE.end()), ..self.0.clone() })
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
