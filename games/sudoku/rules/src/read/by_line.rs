//! Puzzles from text that is read line by line.

use super::error::ReadError;
use super::line::{self, Line};
use super::rows::Rows;
use super::sheet::Splitter;
use super::spaces;
use crate::Grid;

/// A few odd lines together may be notes, such as a date and a rating. This many are a damaged grid.
const TOO_MANY_FOR_NOTES: usize = 5;

/// Every grid in `text`; at least one.
pub(super) fn read(text: &str) -> Result<Vec<Grid>, ReadError> {
    let mut grids = Vec::new();
    let mut rows = Rows::default();
    let mut splitter = Splitter::default();
    // The first of the latest odd lines. If rows or puzzles are missing, it is the likeliest reason.
    let mut odd_line = None;
    let mut odd_lines_together = 0;
    for (number, content) in (1..).zip(spaces::with_dots(text)?) {
        match line::classify(&content, number, &mut splitter)? {
            Line::Gap => rows.mark_gap(),
            Line::Row(row) => {
                rows.push(row);
                odd_lines_together = 0;
            }
            Line::Odd(error) => {
                rows.finish(&mut grids).map_err(|_| error)?;
                odd_lines_together += 1;
                match odd_lines_together {
                    1 => odd_line = Some(error),
                    TOO_MANY_FOR_NOTES => return Err(odd_line.unwrap_or(error)),
                    _ => {}
                }
            }
            Line::Puzzles(puzzles) => {
                rows.finish(&mut grids).map_err(|error| odd_line.unwrap_or(error))?;
                grids.extend(puzzles);
                (odd_line, odd_lines_together) = (None, 0);
            }
        }
    }
    rows.finish(&mut grids).map_err(|error| odd_line.unwrap_or(error))?;
    if grids.is_empty() { Err(odd_line.unwrap_or(ReadError::NoPuzzle)) } else { Ok(grids) }
}
