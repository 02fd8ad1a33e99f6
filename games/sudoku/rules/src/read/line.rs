//! What one line of text is.

use super::error::ReadError;
use super::sheet::{Splitter, field_cells};
use super::symbols::{cells_in, is_border, is_decoration, is_stray};
use super::words::whole_puzzles;
use super::{notation, spaces};
use crate::Grid;

/// With this many cells, a line that cannot be read is a damaged puzzle and not a heading.
const TOO_MANY_FOR_A_HEADING: usize = 24;

pub(super) enum Line {
    /// Nothing, a border or a comment: harmless even in the middle of a grid.
    Gap,
    Row(Row),
    /// Whole puzzles; none in a title. Either way, any grid before it has ended.
    Puzzles(Vec<Grid>),
    /// Nearly a row. The error says why it is not one.
    Odd(ReadError),
}

pub(super) struct Row {
    pub line: usize,
    /// `None` is a field with nothing in it, which is either a blank or a spreadsheet's margin.
    pub cells: Vec<Option<u8>>,
}

impl Row {
    /// A row that had a label is no padding, so if it has just nine fields, the empty ones are blanks.
    pub fn labelled(mut self) -> Self {
        if self.cells.len() == 9 {
            self.cells.iter_mut().for_each(|cell| *cell = cell.or(Some(0)));
        }
        self
    }
}

pub(super) fn classify(text: &str, line: usize, splitter: &mut Splitter) -> Result<Line, ReadError> {
    let start = text.trim_start_matches([' ', '"', '\'']);
    if text.is_empty() || start.starts_with('#') || start.starts_with("//") {
        return Ok(Line::Gap);
    }
    let text = notation::without_placed_digits(text);
    let whole = whole_puzzles(&text, line)?;
    if !whole.is_empty() {
        return Ok(Line::Puzzles(whole));
    }
    let text = notation::without_code(notation::without_comment(&text));
    let named = notation::after_row_name(text).map(|rest| from_text(rest, line, splitter));
    if let Some(Line::Row(row)) = named {
        return Ok(Line::Row(row.labelled()));
    }
    match from_text(text, line, splitter) {
        Line::Odd(error) if cells_in(text).len() >= TOO_MANY_FOR_A_HEADING => Err(error),
        kind => Ok(kind),
    }
}

fn from_text(text: &str, line: usize, splitter: &mut Splitter) -> Line {
    let cells = cells_in(text);
    let strays: Vec<char> = text.chars().filter(|&c| is_stray(c)).collect();
    if let Some(&found) = strays.first() {
        let is_sheet_row = splitter.fields(text).is_some_and(|fields| has_a_given(&fields));
        let is_prose = cells.len() < 2 * strays.len() && !is_sheet_row || is_border(text);
        if is_prose { Line::Puzzles(Vec::new()) } else { Line::Odd(ReadError::BadCharacter { line, found }) }
    } else if is_border(text) {
        // Some people write a blank as a dash, so nine dashes may be an empty row.
        let may_be_row = cells.len() == 9 && !text.contains('+');
        if may_be_row { Line::Row(Row { line, cells: vec![None; 9] }) } else { Line::Gap }
    } else if let Some(cells) = notation::pencil_marks(text) {
        row(&cells, line)
    } else if let Some(cells) = spaces::boxed_row(text) {
        Line::Row(Row { line, cells })
    } else if let Some(fields) = splitter.fields(without_comma_between_rows(text)) {
        from_fields(&fields, line)
    } else if cells.len() == 10 && notation::starts_with_lone_digit(text) {
        // Only the other rows can tell whether the first digit is this row's number.
        row(&cells, line)
    } else {
        from_cells(&cells, line)
    }
}

fn row(cells: &[u8], line: usize) -> Line {
    Line::Row(Row { line, cells: cells.iter().copied().map(Some).collect() })
}

fn from_cells(cells: &[u8], line: usize) -> Line {
    match (cells.len(), Grid::from_digits(cells)) {
        (_, Some(grid)) => Line::Puzzles(vec![grid]),
        (0, _) => Line::Gap,
        (9, _) => row(cells, line),
        (cells, _) => Line::Odd(ReadError::WrongLength { line, cells }),
    }
}

/// A comma after a closing bracket begins no field.
fn without_comma_between_rows(text: &str) -> &str {
    text.trim_end().strip_suffix("],").unwrap_or(text)
}

fn from_fields(fields: &[String], line: usize) -> Line {
    let fields: Vec<Vec<u8>> = fields.iter().map(|field| field_cells(field)).collect();
    let written = fields.concat();
    let width = fields.iter().map(Vec::len).max().unwrap_or(0);
    if width > 1 {
        // The delimiter is between boxes or rows, or just beside the row.
        let is_even = fields.iter().all(|field| field.is_empty() || field.len() == width);
        let is_alone = width == written.len();
        return if is_alone || is_even && width % 3 == 0 {
            from_cells(&written, line)
        } else {
            Line::Odd(ReadError::BadField { line })
        };
    }
    // Once a line spells out its blanks, its empty fields are only spacing.
    if matches!(written.len(), 9 | 81) && written.contains(&0) {
        return from_cells(&written, line);
    }
    if fields.len() < 9 {
        return if written.is_empty() {
            Line::Gap
        } else {
            Line::Odd(ReadError::WrongLength { line, cells: fields.len() })
        };
    }
    let cells: Vec<Option<u8>> = fields.iter().map(|field| field.first().copied()).collect();
    if cells.len() == 81 && !written.is_empty() {
        return from_cells(&cells.iter().map(|cell| cell.unwrap_or(0)).collect::<Vec<_>>(), line);
    }
    Line::Row(Row { line, cells })
}

/// Whether this is a spreadsheet's row with a given in it, whatever its other fields hold.
fn has_a_given(fields: &[String]) -> bool {
    let is_given = |field: &String| matches!(field.trim_matches(is_decoration).as_bytes(), [b'1'..=b'9']);
    fields.len() >= 9 && fields.iter().any(is_given)
}
