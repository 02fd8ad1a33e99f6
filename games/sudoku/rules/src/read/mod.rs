//! Puzzles from pasted text and saved files, in the layouts that people use.
//!
//! A puzzle is one line of 81 cells, nine rows of nine, or either of those in JSON. Titles, comments and borders
//! are skipped, but anything that looks like a damaged puzzle is an error: skipping that would lose or shift cells.

mod by_line;
mod error;
mod json;
mod line;
mod notation;
mod rows;
mod sheet;
mod spaces;
mod symbols;
mod text;
mod tree;
mod words;

use crate::Grid;
pub use error::ReadError;
pub use text::decode_text;

/// The longest input that [`read_puzzles`] reads: some 12,000 puzzles.
pub const MAX_TEXT_BYTES: usize = 1 << 20;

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
    let text = notation::without_blank_words(&decode_text(bytes)?);
    let lines = json::with_grids_as_words(&text)?;
    let mut grids = by_line::read(&lines).map_err(|error| json::explain(error, &text))?;
    // Among puzzles, a full grid is the solution of one.
    if grids.iter().any(|grid| grid.blank_count() > 0) {
        grids.retain(|grid| grid.blank_count() > 0);
    }
    Ok(grids)
}
