//! A spreadsheet's line as fields.

use std::collections::BTreeMap;
use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord};

use super::symbols::{cells_in, is_decoration};

const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// Splits lines one at a time, since a pasted sheet may stand among other text.
#[derive(Default)]
pub(super) struct Splitter {
    /// A reader is slow to build, so there is one for each delimiter met.
    readers: BTreeMap<char, Reader<Cursor<String>>>,
}

impl Splitter {
    /// `None` if the line has no delimiter.
    pub fn fields(&mut self, text: &str) -> Option<Vec<String>> {
        let delimiter = delimiter(text)?;
        let record = self.record(text, delimiter)?;
        // A spreadsheet that opened the file as one column saves each row as one quoted field.
        let mut written = record.iter().filter(|field| !field.is_empty());
        let record = match (written.next(), written.next()) {
            (Some(row), None) if has_a_field_per_cell(row) => self.record(row, delimiter)?,
            _ => record,
        };
        Some(record.iter().map(str::to_owned).collect())
    }

    fn record(&mut self, text: &str, delimiter: char) -> Option<StringRecord> {
        let reader = self.readers.entry(delimiter).or_insert_with(|| {
            let mut builder = ReaderBuilder::new();
            builder
                .delimiter(delimiter as u8)
                .has_headers(false)
                .flexible(true)
                .from_reader(Cursor::default())
        });
        *reader.get_mut() = Cursor::new(text.to_owned());
        reader.seek_raw(SeekFrom::Start(0), Position::new()).ok()?;
        reader.records().next()?.ok()
    }
}

pub(super) fn field_cells(field: &str) -> Vec<u8> {
    let field = field.trim_matches(is_decoration);
    match field.as_bytes() {
        // A spreadsheet or data frame may write 5 as 5.0 or 5,00.
        [digit @ b'0'..=b'9', b'.' | b',', b'0'] | [digit @ b'0'..=b'9', b'.' | b',', b'0', b'0'] => {
            vec![digit - b'0']
        }
        _ => cells_in(field),
    }
}

pub(super) fn has_a_field_per_cell(text: &str) -> bool {
    between_cells(text).is_some()
}

/// What separates the line's fields, if it has any. A bar is a box's border unless there is one for each cell.
fn delimiter(text: &str) -> Option<char> {
    between_cells(text).or_else(|| [';', ',', '\t'].into_iter().find(|&delimiter| text.contains(delimiter)))
}

fn between_cells(text: &str) -> Option<char> {
    DELIMITERS.into_iter().find(|&delimiter| text.matches(delimiter).count() >= 8)
}
