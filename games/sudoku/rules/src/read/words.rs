//! Whole puzzles written as one word, whatever else is on the line.

use super::error::ReadError;
use super::symbols::{cell_value, cells_in, is_border, is_decoration, is_stray};
use crate::Grid;

/// With this many cells, a word is meant as a puzzle and not as an id or a checksum.
pub(super) const TOO_MANY_FOR_AN_ID: usize = 40;

pub(super) fn whole_puzzles(text: &str, line: usize) -> Result<Vec<Grid>, ReadError> {
    let has_link = text.contains("://");
    let mut grids = Vec::new();
    for word in text.split(|c: char| is_decoration(c) || matches!(c, '#' | '/' | '&' | '<' | '>')) {
        if cells_in(word).len() < TOO_MANY_FOR_AN_ID || is_border(word) {
            continue;
        }
        // Where 81 digits stand together, the dots and dashes around them are punctuation.
        let runs = word.split(|c: char| !c.is_alphanumeric());
        let of_digits: Vec<Grid> = runs.filter_map(|run| run.parse().ok()).collect();
        if of_digits.is_empty() {
            let word = word.trim_matches(|c: char| !c.is_alphanumeric() && cell_value(c).is_none());
            grids.push(to_grid(if has_link { within_link(word) } else { word }, line)?);
        } else {
            grids.extend(of_digits);
        }
    }
    Ok(grids)
}

/// In a link a `?` begins the query, and an 82nd character can only be the end of the sentence.
fn within_link(word: &str) -> &str {
    let word = word.trim_end_matches('?');
    let query = word.rsplit_once('?').map_or(word, |(_, query)| query);
    query.strip_suffix('.').filter(|cells| cells.len() == 81).unwrap_or(query)
}

fn to_grid(word: &str, line: usize) -> Result<Grid, ReadError> {
    if let Some(found) = word.chars().find(|&c| is_stray(c)) {
        return Err(ReadError::BadCharacter { line, found });
    }
    let mut cells = cells_in(word);
    // Solvers export pencil marks as nine places for each cell.
    if cells.len() == 81 * 9 {
        cells = cells.chunks(9).map(only_candidate).collect();
    }
    Grid::from_digits(&cells).ok_or(ReadError::WrongLength { line, cells: cells.len() })
}

/// The digit of a cell that has one pencil mark, or else a blank.
pub(super) fn only_candidate(marks: &[u8]) -> u8 {
    let mut candidates = marks.iter().filter(|&&mark| mark != 0);
    match (candidates.next(), candidates.next()) {
        (Some(&digit), None) => digit,
        _ => 0,
    }
}
