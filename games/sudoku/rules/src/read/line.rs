//! What one line of text is.

use super::ReadError;
use crate::Grid;

/// With this many cells, a line that cannot be read is a damaged puzzle and not a heading.
const TOO_MANY_FOR_A_HEADING: usize = 24;
/// With this many, a word is meant as a puzzle and not as an id or a checksum.
const TOO_MANY_FOR_AN_ID: usize = 40;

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

pub(super) fn classify(text: &str, line: usize) -> Result<Line, ReadError> {
    let start = text.trim_start_matches([' ', '"']);
    if start.starts_with('#') || start.starts_with("//") {
        return Ok(Line::Gap);
    }
    let whole = whole_puzzles(text, line)?;
    if !whole.is_empty() {
        return Ok(Line::Puzzles(whole));
    }
    let text = text.split(" #").next().unwrap_or(text);
    let cells: Vec<u8> = text.chars().filter_map(cell_value).collect();
    let strays: Vec<char> = text.chars().filter(|&c| cell_value(c).is_none() && !is_decoration(c)).collect();

    let kind = if let Some(&found) = strays.first() {
        let is_prose = cells.len() < 2 * strays.len() && !has_digit_field(text) || is_border(text);
        if is_prose { Line::Puzzles(Vec::new()) } else { Line::Odd(ReadError::BadCharacter { line, found }) }
    } else if is_border(text) {
        // Some people write a blank as a dash, so nine dashes may be an empty row.
        let may_be_row = cells.len() == 9 && !text.contains('+');
        if may_be_row { Line::Row(Row { line, cells: vec![None; 9] }) } else { Line::Gap }
    } else if let Some(delimiter) = delimiter(text) {
        from_fields(text, delimiter, line)
    } else {
        from_cells(&cells, line)
    };
    match kind {
        Line::Odd(error) if cells.len() >= TOO_MANY_FOR_A_HEADING => Err(error),
        kind => Ok(kind),
    }
}

/// The words of 81 cells, whatever else is on the line.
fn whole_puzzles(text: &str, line: usize) -> Result<Vec<Grid>, ReadError> {
    let mut grids = Vec::new();
    let mut damaged = None;
    for word in text.split(|c: char| is_decoration(c) || matches!(c, '#' | '/' | '&')) {
        let cells: Vec<u8> = word.chars().filter_map(cell_value).collect();
        if cells.len() < TOO_MANY_FOR_AN_ID || is_border(word) {
            continue;
        }
        match (word.chars().find(|&c| cell_value(c).is_none()), Grid::from_digits(&cells)) {
            (Some(found), _) => damaged = Some(ReadError::BadCharacter { line, found }),
            (None, None) => damaged = Some(ReadError::WrongLength { line, cells: cells.len() }),
            // Collections often put the solution beside each puzzle.
            (None, Some(grid)) if !grids.is_empty() && grid.blank_count() == 0 => {}
            (None, Some(grid)) => grids.push(grid),
        }
    }
    damaged.map_or(Ok(grids), Err)
}

fn from_cells(cells: &[u8], line: usize) -> Line {
    match (cells.len(), Grid::from_digits(cells)) {
        (_, Some(grid)) => Line::Puzzles(vec![grid]),
        (0, _) => Line::Gap,
        (9, _) => Line::Row(Row { line, cells: cells.iter().copied().map(Some).collect() }),
        (cells, _) => Line::Odd(ReadError::WrongLength { line, cells }),
    }
}

fn from_fields(text: &str, delimiter: char, line: usize) -> Line {
    // A comma after a closing bracket comes between rows, and begins no field.
    let text = text.trim_end().strip_suffix("],").unwrap_or(text);
    let fields: Vec<Vec<u8>> = text.split(delimiter).map(field_cells).collect();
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

fn field_cells(field: &str) -> Vec<u8> {
    let field = field.trim_matches(is_decoration);
    match field.as_bytes() {
        // A spreadsheet or data frame may write 5 as 5.0 or 5,00.
        [digit @ b'0'..=b'9', b'.' | b',', b'0'] | [digit @ b'0'..=b'9', b'.' | b',', b'0', b'0'] => {
            vec![digit - b'0']
        }
        _ => field.chars().filter_map(cell_value).collect(),
    }
}

/// What separates the line's fields, if it has any. A bar is a box's border unless there is one for each cell.
fn delimiter(text: &str) -> Option<char> {
    let count = |delimiter: char| text.chars().filter(|&c| c == delimiter).count();
    let between_cells = ['\t', ';', ',', '|'].into_iter().find(|&delimiter| count(delimiter) >= 8);
    between_cells.or_else(|| [';', ',', '\t'].into_iter().find(|&delimiter| count(delimiter) > 0))
}

/// Whether this is a spreadsheet's row with a given in it, whatever its other fields hold.
fn has_digit_field(text: &str) -> bool {
    delimiter(text).is_some_and(|delimiter| {
        let fields = || text.split(delimiter).map(|field| field.trim_matches(is_decoration));
        fields().count() >= 9 && fields().any(|field| matches!(field.as_bytes(), [b'1'..=b'9']))
    })
}

fn is_border(text: &str) -> bool {
    let is_drawn = text.contains("--") || text.contains("+-") || text.contains("==") || text.contains("++");
    let is_underlined = text.matches(['_', '*']).count() > 9;
    (is_drawn || is_underlined) && !text.contains(|c: char| c.is_ascii_digit())
}

fn cell_value(character: char) -> Option<u8> {
    match character {
        '0'..='9' => Some(character as u8 - b'0'),
        '.' | '_' | '*' | '-' | '?' | 'x' | 'X' => Some(0),
        _ => None,
    }
}

fn is_decoration(character: char) -> bool {
    " \t,;|!:+=\"[](){}".contains(character)
}
