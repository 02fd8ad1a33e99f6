//! Puzzles from pasted text and saved files, in the layouts that people use.
//!
//! A puzzle is either one line of 81 cells or nine rows of nine. Titles, comments and borders are skipped,
//! but anything that looks like a damaged puzzle is an error: skipping that would lose or shift cells.

mod line;
mod rows;
mod text;

use crate::Grid;
use line::Line;
use rows::Rows;
pub use text::decode_text;

/// The longest input that [`read_puzzles`] reads: some 12,000 puzzles.
pub const MAX_TEXT_BYTES: usize = 1 << 20;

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
}

/// Every puzzle in `bytes`, in order; at least one. They are read, not solved: see
/// [`Puzzle::from_givens`](crate::Puzzle::from_givens).
///
/// ```
/// let text = format!("Monday's puzzle\r\n{}", "1..|...|..2\r\n".repeat(9));
/// assert_eq!(sudoku::read_puzzles(text.as_bytes())?[0].blank_count(), 63);
/// # Ok::<(), sudoku::ReadError>(())
/// ```
pub fn read_puzzles(bytes: &[u8]) -> Result<Vec<Grid>, ReadError> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(ReadError::TooLarge);
    }
    let text = decode_text(bytes)?;
    let mut grids = Vec::new();
    let mut rows = Rows::default();
    // One odd line on its own may be a heading, such as a date. Next to another, or inside a grid, it is
    // the likeliest thing to have gone wrong.
    let mut odd_line = None;
    let mut follows_odd_line = false;
    for (number, content) in (1..).zip(text.split('\n')) {
        match line::classify(content, number)? {
            Line::Gap => {
                rows.mark_gap();
                continue;
            }
            Line::Row(row) => rows.push(row),
            Line::Odd(error) => {
                if follows_odd_line {
                    return Err(odd_line.unwrap_or(error));
                }
                rows.finish(&mut grids).map_err(|_| error)?;
                (odd_line, follows_odd_line) = (Some(error), true);
                continue;
            }
            Line::Puzzles(puzzles) => {
                rows.finish(&mut grids).map_err(|error| odd_line.unwrap_or(error))?;
                grids.extend(puzzles);
                odd_line = None;
            }
        }
        follows_odd_line = false;
    }
    rows.finish(&mut grids).map_err(|error| odd_line.unwrap_or(error))?;
    if grids.is_empty() { Err(odd_line.unwrap_or(ReadError::NoPuzzle)) } else { Ok(grids) }
}
