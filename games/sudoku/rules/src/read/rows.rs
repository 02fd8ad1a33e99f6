//! Consecutive rows into grids.

use super::error::ReadError;
use super::line::Row;
use crate::Grid;

/// The rows read since the last title or whole puzzle.
#[derive(Default)]
pub(super) struct Rows {
    rows: Vec<Row>,
    /// The lines of the rows that come straight after a gap, in order.
    after_gaps: Vec<usize>,
    in_gap: bool,
}

impl Rows {
    pub fn push(&mut self, row: Row) {
        if self.in_gap && !self.rows.is_empty() {
            self.after_gaps.push(row.line);
        }
        self.in_gap = false;
        self.rows.push(row);
    }

    pub fn mark_gap(&mut self) {
        self.in_gap = true;
    }

    /// Moves the rows into `grids`, nine at a time.
    pub fn finish(&mut self, grids: &mut Vec<Grid>) -> Result<(), ReadError> {
        let Self { mut rows, after_gaps, .. } = std::mem::take(self);
        remove_heading(&mut rows)?;
        remove_row_numbers(&mut rows);
        let starts = rows.iter().step_by(9).skip(1).map(|row| &row.line);
        let is_in_nines = rows.len() > 9 && rows.len().is_multiple_of(9) && starts.eq(&after_gaps);
        let rows = if is_in_nines { rows } else { without_padding(rows)? };
        let Some(first) = rows.first() else { return Ok(()) };
        let miscount = match (first.line, rows.len()) {
            (line, rows @ ..9) => ReadError::MissingRows { line, rows },
            (line, rows) => ReadError::ExtraRows { line, rows },
        };
        // Where grids are set apart, one with a row too few must not borrow from the next.
        let is_set_apart = |row: &Row| after_gaps.is_empty() || after_gaps.binary_search(&row.line).is_ok();
        if !rows.len().is_multiple_of(9) || !rows.iter().step_by(9).skip(1).all(is_set_apart) {
            return Err(miscount);
        }
        for rows in rows.chunks(9).filter(|rows| !rows.iter().all(is_empty)) {
            grids.push(to_grid(rows)?);
        }
        Ok(())
    }
}

fn is_empty(row: &Row) -> bool {
    row.cells.iter().all(Option::is_none)
}

/// Takes away a first row that numbers the columns.
fn remove_heading(rows: &mut Vec<Row>) -> Result<(), ReadError> {
    let written: Vec<usize> = (0..rows.len()).filter(|&index| !is_empty(&rows[index])).collect();
    if let Some(&first) = written.first()
        && is_numbering(rows[first].cells.iter().flatten().copied())
        && rows.len() - first > 9
    {
        match written.len() {
            10 => drop(rows.remove(first)),
            // Either this is the first row and the empty ones are padding, or it is a heading and they are not.
            ..10 => return Err(ReadError::AmbiguousBlanks { line: rows[first].line }),
            _ => {}
        }
    }
    Ok(())
}

/// Takes away a first column that numbers the rows.
fn remove_row_numbers(rows: &mut [Row]) {
    let mut written: Vec<&mut Row> = rows.iter_mut().filter(|row| !is_empty(row)).collect();
    for grid in written.chunks_mut(9) {
        let column = grid[0].cells.iter().position(Option::is_some).unwrap_or(0);
        let is_first_used = grid.iter().all(|row| row.cells.iter().position(Option::is_some) == Some(column));
        let leaves_a_row = grid.iter().all(|row| row.cells.len() > column + 9);
        if is_first_used && leaves_a_row && is_numbering(grid.iter().filter_map(|row| row.cells[column])) {
            for row in grid {
                **row = Row { line: row.line, cells: row.cells[column + 1..].to_vec() }.labelled();
            }
        }
    }
}

/// People count from 1, and data frames from 0.
fn is_numbering(digits: impl Iterator<Item = u8> + Clone) -> bool {
    digits.clone().eq(1..=9) || digits.eq(0..=8)
}

/// A spreadsheet writes a row of nine blanks just as it writes an unused row. Only the count tells them apart.
fn without_padding(mut rows: Vec<Row>) -> Result<Vec<Row>, ReadError> {
    let written = rows.iter().filter(|row| !is_empty(row)).count();
    let (Some(first), Some(last)) =
        (rows.iter().position(|row| !is_empty(row)), rows.iter().rposition(|row| !is_empty(row)))
    else {
        return Ok(Vec::new());
    };
    let span = last + 1 - first;
    let ambiguous = ReadError::AmbiguousBlanks { line: rows[0].line };
    if written.is_multiple_of(9) {
        // Among several grids, empty rows could add up to nine by chance. Padding comes between bands.
        if written > 9 && rows.split(is_empty).any(|run| !run.len().is_multiple_of(3)) {
            return Err(ambiguous);
        }
        rows.retain(|row| !is_empty(row));
    } else if span == 9 {
        rows.truncate(last + 1);
        rows.drain(..first);
    } else if rows.len() > 9 && written < rows.len() {
        return Err(ambiguous);
    }
    Ok(rows)
}

fn to_grid(rows: &[Row]) -> Result<Grid, ReadError> {
    let margin = left_margin(rows)?;
    let digits: Vec<u8> = rows
        .iter()
        .flat_map(|row| {
            (margin..margin + 9).map(|column| row.cells.get(column).copied().flatten().unwrap_or(0))
        })
        .collect();
    Grid::from_digits(&digits).ok_or(ReadError::NoPuzzle)
}

/// How many unused columns come before the grid.
fn left_margin(rows: &[Row]) -> Result<usize, ReadError> {
    let written = || rows.iter().filter(|row| !is_empty(row));
    let narrowest = written().map(|row| row.cells.len()).min().unwrap_or(9);
    // A row with a field too many could have it anywhere.
    if let Some(row) = written().find(|row| row.cells.len() != narrowest) {
        return Err(ReadError::WrongLength { line: row.line, cells: row.cells.len() });
    }
    let is_used = |&column: &usize| written().any(|row| row.cells[column].is_some());
    let first = (0..narrowest).find(is_used).unwrap_or(0);
    let last = (0..narrowest).rfind(is_used).unwrap_or(0);
    match last + 1 - first {
        _ if narrowest == 9 => Ok(0),
        9 => Ok(first),
        ..9 => Err(ReadError::AmbiguousBlanks { line: rows[0].line }),
        cells => Err(ReadError::WrongLength { line: rows[0].line, cells }),
    }
}
