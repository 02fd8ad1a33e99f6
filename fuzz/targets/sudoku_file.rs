//! Sudoku puzzles as pasted text or a file, and a single grid.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sudoku::{Grid, ReadError, decode_text, read_puzzles};

fuzz_target!(|bytes: &[u8]| {
    let reading = read_puzzles(bytes);
    match &reading {
        Ok(grids) => check_written_back(grids),
        Err(error) => check_line(*error, bytes),
    }
    let Ok(text) = str::from_utf8(bytes) else { return };
    if let Ok(grid) = text.parse::<Grid>() {
        assert_eq!(grid.to_string(), text.replace('.', "0"));
        assert_eq!(reading, Ok(vec![grid]));
    }
    if !text.contains(['\0', '\r']) {
        assert_eq!(read_puzzles(&saved_on_windows(text)), reading);
    }
});

fn check_written_back(grids: &[Grid]) {
    let lines: Vec<String> = grids.iter().map(Grid::to_string).collect();
    assert_eq!(read_puzzles(lines.join("\n").as_bytes()).as_deref(), Ok(grids));
}

fn check_line(error: ReadError, bytes: &[u8]) {
    use ReadError::*;
    let (BadCharacter { line, .. }
    | BadField { line }
    | WrongLength { line, .. }
    | MissingRows { line, .. }
    | ExtraRows { line, .. }
    | AmbiguousBlanks { line }
    | BrokenJson { line }
    | BadJsonRow { line, .. }) = error
    else {
        return;
    };
    let line_count = decode_text(bytes).expect("only text has lines").split('\n').count();
    assert!((1..=line_count).contains(&line), "{error:?} in {line_count} lines");
    assert!(!matches!(error, WrongLength { cells: 81, .. } | MissingRows { rows: 9.., .. }), "{error:?}");
}

fn saved_on_windows(text: &str) -> Vec<u8> {
    format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect()
}
