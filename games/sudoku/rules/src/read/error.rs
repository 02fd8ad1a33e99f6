//! What can be wrong with a text.

/// Why some text could not be read. Lines are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    #[error("This is more than 1 MB of text. Split it, or paste just the puzzle that you want.")]
    TooLarge,
    #[error("This is not a text file. Save the puzzle as plain text or CSV.")]
    NotText,
    #[error("No puzzle found. Write one line of 81 cells or 9 rows of 9, with 0 or . for a blank.")]
    NoPuzzle,
    #[error("Line {line} has \"{found}\" among its cells. Write 1 to 9, or 0 or . for a blank.")]
    BadCharacter { line: usize, found: char },
    #[error("Line {line} has a field that is not one digit or a blank.")]
    BadField { line: usize },
    #[error("Line {line} has {cells} cells. A row has 9, and a whole puzzle 81.")]
    WrongLength { line: usize, cells: usize },
    #[error("The grid that starts on line {line} has {rows} of its 9 rows.")]
    MissingRows { line: usize, rows: usize },
    #[error("There are {rows} rows from line {line} on, and a puzzle has 9. Remove any heading of numbers.")]
    ExtraRows { line: usize, rows: usize },
    #[error(
        "From line {line} on, empty cells cannot be told from the space around them. Write 0 in each blank."
    )]
    AmbiguousBlanks { line: usize },
    #[error("The JSON is broken on line {line}. Look there for a missing comma or bracket.")]
    BrokenJson { line: usize },
    #[error("In the JSON that starts on line {line}, row {row} of a grid is not 9 digits or blanks.")]
    BadJsonRow { line: usize, row: usize },
}

impl ReadError {
    /// The same error, naming another line.
    pub(super) fn on_line(mut self, number: usize) -> Self {
        match &mut self {
            Self::TooLarge | Self::NotText | Self::NoPuzzle => {}
            Self::BadCharacter { line, .. }
            | Self::BadField { line }
            | Self::WrongLength { line, .. }
            | Self::MissingRows { line, .. }
            | Self::ExtraRows { line, .. }
            | Self::AmbiguousBlanks { line }
            | Self::BrokenJson { line }
            | Self::BadJsonRow { line, .. } => *line = number,
        }
        self
    }
}
