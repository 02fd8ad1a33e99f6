//! Puzzles in JSON, which may stand among other text, as it does in source code or a chat message.

use std::ops::RangeInclusive;

use super::by_line;
use super::error::ReadError;
use super::symbols::{cells_in, is_stray};
use super::tree::Tree;
use super::words::TOO_MANY_FOR_AN_ID;
use crate::Grid;

/// A list with this many good rows is meant as a grid, whatever else it holds.
const MOST_OF_A_GRID: usize = 5;
/// A list with about 81 cells is meant as a puzzle.
const NEARLY_A_PUZZLE: RangeInclusive<usize> = 72..=90;

/// Replaces each JSON value that holds grids with those grids, as words of 81 digits. Lines keep their numbers.
pub(super) fn with_grids_as_words(text: &str) -> Result<String, ReadError> {
    let mut rewritten = String::new();
    let mut rest = text;
    let mut line = 1;
    while let Some(start) = rest.find(['[', '{']) {
        let before = &rest[..start];
        let (source, tree) = leading_value(&rest[start..]);
        line += line_ends(before);
        let mut search = Search { source, line, grids: Vec::new() };
        search.visit(&tree.unwrap_or(Tree::Other))?;
        rewritten += before;
        if search.grids.is_empty() {
            rewritten += source;
        } else {
            rewritten.extend(search.grids.iter().map(|grid| format!(" {grid} ")));
            rewritten += &"\n".repeat(line_ends(source));
        }
        line += line_ends(source);
        rest = &rest[start + source.len()..];
    }
    Ok(rewritten + rest)
}

/// Read as lines, broken JSON seems to have stray characters or rows of one value. This names the real cause.
pub(super) fn explain(error: ReadError, text: &str) -> ReadError {
    let Some(start) = text.find(['[', '{']) else { return error };
    let (valid, tree) = leading_value(&text[start..]);
    // A title in brackets, or another language's list, stops being valid within its first row.
    let is_broken = tree.is_none() && (valid.matches(',').count() > 9 || line_ends(valid) >= 2);
    match error {
        ReadError::BadCharacter { .. } | ReadError::WrongLength { cells: ..=2, .. } if is_broken => {
            ReadError::BrokenJson { line: 1 + line_ends(&text[..start]) + line_ends(valid) }
        }
        _ => error,
    }
}

/// As much of `text`, which begins with a bracket or quote, as is valid JSON; and the value, if it is whole.
fn leading_value(text: &str) -> (&str, Option<Tree>) {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    let (length, tree) = match values.next() {
        Some(Err(error)) => {
            let lines_before = text.split_inclusive('\n').take(error.line().saturating_sub(1));
            (lines_before.map(str::len).sum::<usize>() + error.column().saturating_sub(1), None)
        }
        value => (values.byte_offset(), value.and_then(Result::ok)),
    };
    (&text[..text.floor_char_boundary(length.max(1))], tree)
}

fn line_ends(text: &str) -> usize {
    text.matches('\n').count()
}

/// A search for grids in one JSON value, under any name and at any depth.
struct Search<'a> {
    source: &'a str,
    /// Where `source` starts.
    line: usize,
    grids: Vec<Grid>,
}

impl Search<'_> {
    fn visit(&mut self, tree: &Tree) -> Result<(), ReadError> {
        match tree {
            Tree::List(items) if NEARLY_A_PUZZLE.contains(&items.iter().filter_map(cell).count()) => {
                self.grids.push(from_cells(items, self.line)?);
            }
            Tree::List(items) if items.iter().filter_map(row).count() >= MOST_OF_A_GRID => {
                self.grids.extend(from_rows(items, self.line)?);
            }
            Tree::List(items) | Tree::Object(items) => items.iter().try_for_each(|item| self.visit(item))?,
            Tree::Text(text) if cells_in(text).len() >= TOO_MANY_FOR_AN_ID => {
                self.grids.extend(self.read_string(text)?);
            }
            _ => {}
        }
        Ok(())
    }

    fn read_string(&self, text: &str) -> Result<Vec<Grid>, ReadError> {
        match by_line::read(text) {
            Err(ReadError::NoPuzzle) => Ok(Vec::new()),
            // A string's line ends are escapes, so all of it is on one line of the source.
            reading => reading.map_err(|error| error.on_line(self.line_of(text))),
        }
    }

    /// The line of the first string that holds `text`, however it is escaped.
    fn line_of(&self, text: &str) -> usize {
        let mut line = self.line;
        let mut rest = self.source;
        while let Some(start) = rest.find('"') {
            line += line_ends(&rest[..start]);
            match leading_value(&rest[start..]) {
                (_, Some(Tree::Text(string))) if string == text => break,
                (source, _) => rest = &rest[start + source.len()..],
            }
        }
        line
    }
}

fn from_cells(items: &[Tree], line: usize) -> Result<Grid, ReadError> {
    let cells: Vec<u8> = items.iter().map(cell).collect::<Option<_>>().ok_or(ReadError::BadField { line })?;
    Grid::from_digits(&cells).ok_or(ReadError::WrongLength { line, cells: cells.len() })
}

fn from_rows(items: &[Tree], line: usize) -> Result<Vec<Grid>, ReadError> {
    let mut cells = Vec::new();
    for (number, item) in (1..).zip(items) {
        cells.extend(row(item).ok_or(ReadError::BadJsonRow { line, row: number })?);
    }
    match items.len() {
        rows @ ..9 => Err(ReadError::MissingRows { line, rows }),
        rows if !rows.is_multiple_of(9) => Err(ReadError::ExtraRows { line, rows }),
        _ => Ok(cells.chunks(81).filter_map(Grid::from_digits).collect()),
    }
}

fn cell(tree: &Tree) -> Option<u8> {
    match tree {
        Tree::Cell(digit) => Some(*digit),
        Tree::Text(text) if text.trim().is_empty() => Some(0),
        Tree::Text(text) if text.len() == 1 => cells_in(text).pop(),
        _ => None,
    }
}

fn row(tree: &Tree) -> Option<Vec<u8>> {
    let cells = match tree {
        Tree::List(items) => items.iter().map(cell).collect::<Option<_>>()?,
        Tree::Text(text) if text.contains(is_stray) => return None,
        Tree::Text(text) if text.len() == 9 => cells_in(&text.replace(' ', ".")),
        Tree::Text(text) => cells_in(text),
        _ => return None,
    };
    (cells.len() == 9).then_some(cells)
}
