//! Grids whose blanks are spaces, so that only a digit's position tells its column.

use super::error::ReadError;
use super::symbols::{cell_value, is_given};

/// With this many lines of digits and spaces together, they are meant as a grid.
const MOST_OF_A_GRID: usize = 5;

/// A row between bars, such as `|  3| 2 |6  |` or `|     3 |   2   | 6     |`. `None` is a space.
pub(super) fn boxed_row(text: &str) -> Option<Vec<Option<u8>>> {
    let inside = text.trim().strip_prefix('|').and_then(|text| text.strip_suffix('|'));
    let boxes: Vec<&str> = inside.unwrap_or(text).split('|').collect();
    if boxes.len() != 3 || !boxes.iter().all(|cells| is_digits_and_spaces(cells)) {
        return None;
    }
    let mut row = Vec::new();
    for cells in &boxes {
        match *cells.as_bytes() {
            _ if cells.len() != boxes[0].len() => return None,
            [a, b, c] | [b' ', a, b' ', b, b' ', c, b' '] => row.extend([a, b, c]),
            _ => return None,
        }
    }
    Some(row.into_iter().map(|cell| cell_value(cell.into())).collect())
}

/// The lines of `text`, with dots for the spaces of each grid that has one character to a cell.
pub(super) fn with_dots(text: &str) -> Result<Vec<String>, ReadError> {
    let mut lines: Vec<String> = text.split('\n').map(str::to_owned).collect();
    let mut line = 1;
    for run in lines.chunk_by_mut(|above, below| may_be_row(above) && may_be_row(below)) {
        if run.iter().filter(|row| row.trim_end().contains(' ')).count() >= MOST_OF_A_GRID {
            fill(run, line)?;
        }
        line += run.len();
    }
    Ok(lines)
}

fn may_be_row(line: &str) -> bool {
    is_digits_and_spaces(line) && line.trim_end().len() <= 9
}

fn fill(run: &mut [String], first_line: usize) -> Result<(), ReadError> {
    let is_gap = |line: &String| line.trim().is_empty() && line.len() < 9;
    let first = run.iter().position(|line| !is_gap(line)).unwrap_or(0);
    let last = run.iter().rposition(|line| !is_gap(line)).unwrap_or(0);
    // An empty line is a row whose spaces were trimmed only if that makes nine rows.
    let gaps_are_rows = last + 1 - first == 9;
    let rows: Vec<&mut String> =
        run[first..=last].iter_mut().filter(|line| gaps_are_rows || !is_gap(line)).collect();
    if !is_aligned(&rows) {
        return Err(ReadError::AmbiguousBlanks { line: first_line + first });
    }
    for row in rows {
        *row = format!("{:9}", row.trim_end()).replace(' ', ".");
    }
    Ok(())
}

/// Copying can drop spaces, which would move digits into other columns.
fn is_aligned(rows: &[&mut String]) -> bool {
    // A list of each row's givens, such as `5 3 7`, uses every other place.
    let uses_both_places = [0, 1]
        .into_iter()
        .all(|first| rows.iter().any(|row| row.chars().skip(first).step_by(2).any(is_given)));
    let keeps_trailing_spaces = rows.iter().any(|row| row.ends_with(' '));
    // The last row may lose its spaces with the end of the text.
    let has_short_row = rows.iter().rev().skip(1).any(|row| row.len() < 9);
    rows.len().is_multiple_of(9) && uses_both_places && !(keeps_trailing_spaces && has_short_row)
}

fn is_digits_and_spaces(text: &str) -> bool {
    text.chars().all(|c| c == ' ' || is_given(c))
}
