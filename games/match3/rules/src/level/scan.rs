//! Cutting level text into lines and fields, and telling comments from holes, which both start with `#`.

use std::ops::Range;

use super::{Cause, Tile};

/// A word of the text, with its place so that it can be replaced.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub text: &'a str,
    pub start: usize,
    pub line: usize,
}

impl Field<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    fn is_cell_shaped(&self) -> bool {
        matches!(self.text.parse::<Tile>(), Ok(_) | Err(Cause::SuffixOnSolid(_)))
    }
}

/// The stretch of text from the first of some fields to the last.
pub(super) fn span(fields: &[Field]) -> Option<Range<usize>> {
    Some(fields.first()?.start..fields.last()?.span().end)
}

/// A line that is not blank.
pub(super) struct Line<'a> {
    pub number: usize,
    pub fields: Vec<Field<'a>>,
}

/// Besides every kind of space, this is the invisible marks that editors leave, and DOS's end-of-file byte.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// A name on one line, with nothing in it that would read as a comment.
pub(super) fn plain_name(text: &str) -> String {
    let mut name = String::new();
    for character in text.chars().map(|c| if c.is_control() { ' ' } else { c }) {
        let opens_comment =
            name.strip_suffix('#').is_some_and(|before| before.is_empty() || before.ends_with(is_separator));
        if !(opens_comment && is_separator(character)) {
            name.push(character);
        }
    }
    name.trim_matches(is_separator).to_owned()
}

/// The lines of a text, whether they end in LF, CRLF or CR, each with the offset of its first byte.
pub(super) fn raw_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let start = next;
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        let length = rest.find(['\r', '\n']).unwrap_or(rest.len());
        next += length + if rest[length..].starts_with("\r\n") { 2 } else { 1 };
        Some((start, &rest[..length]))
    })
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let split = |((offset, raw), number): ((usize, &'_ str), usize)| {
        let mut fields = Vec::new();
        let mut start = offset;
        for piece in raw.split_inclusive(is_separator) {
            let length = piece.trim_end_matches(is_separator).len();
            if length > 0 {
                fields.push(Field { text: &text[start..start + length], start, line: number });
            }
            start += piece.len();
        }
        Line { number, fields }
    };
    raw_lines(text).zip(1..).map(split).filter(|line| !line.fields.is_empty())
}

impl<'a> Line<'a> {
    /// The fields of a line above the grid. There any `#` opens a comment, except in `name Level #1`.
    pub fn header_fields(&self) -> &[Field<'a>] {
        if self.fields[0].text.eq_ignore_ascii_case("name") {
            return self.before_comment();
        }
        &self.fields
            [..self.fields.iter().position(|field| field.text.starts_with('#')).unwrap_or(self.fields.len())]
    }

    /// The fields of a line in the grid. A line of nothing but cells has no comment.
    pub fn row_fields(&self) -> &[Field<'a>] {
        if self.fields.iter().all(Field::is_cell_shaped) { &self.fields } else { self.before_comment() }
    }

    /// The row that was probably meant, when [`Self::row_fields`] takes a hole for the start of a comment:
    /// a row followed by a real comment, or a row with a mistyped cell.
    pub fn intended_row(&self, width: usize) -> Option<&[Field<'a>]> {
        let (row, rest) = self.fields.split_at_checked(width)?;
        let mostly_cells = 2 * row.iter().filter(|field| field.is_cell_shaped()).count() > width;
        (mostly_cells && rest.first().is_none_or(|field| field.text.starts_with('#'))).then_some(row)
    }

    /// Everything before the first lone `#` that has more text after it.
    fn before_comment(&self) -> &[Field<'a>] {
        let last = self.fields.len() - 1;
        &self.fields[..self.fields[..last].iter().position(|field| field.text == "#").unwrap_or(last + 1)]
    }
}
