//! What the crate's own tests share with those on reference data.

use std::collections::HashSet;

use sudoku::{Cell, Deduction, Digit, Effect, Grid, Hint, Puzzle, Technique, hint};

/// Follows hints to the solution, checking each, and returns them.
pub fn follow_hints(puzzle: &Puzzle) -> Vec<Hint> {
    let (mut filled, mut hints) = (puzzle.givens, Vec::new());
    while let Some(hint) = hint(&filled) {
        assert_eq!((filled.get(hint.cell), puzzle.solution.get(hint.cell)), (None, Some(hint.digit)));
        assert!(hint.house.contains(hint.cell));
        assert_eq!(hint.steps.last().unwrap().effect, Effect::Place(hint.cell, hint.digit));
        let mut removed = HashSet::new();
        for step in &hint.steps {
            assert_pattern_is_visible(step, &filled, &removed);
            if let Effect::Eliminate(marks) = &step.effect {
                assert!(marks.iter().all(|&(cell, digit)| puzzle.solution.get(cell) != Some(digit)));
                removed.extend(marks);
            }
        }
        filled.set(hint.cell, hint.digit);
        hints.push(hint);
    }
    assert_eq!(filled, puzzle.solution);
    hints
}

/// The player knows only the grid and the hint's earlier steps, so those must be enough to see the pattern.
fn assert_pattern_is_visible(step: &Deduction, filled: &Grid, removed: &HashSet<(Cell, Digit)>) {
    use Technique::*;
    let is_marked = |cell: Cell, digit| {
        let clashes = || Cell::all().any(|other| filled.get(other) == Some(digit) && cell.sees(other));
        filled.get(cell).is_none() && !removed.contains(&(cell, digit)) && !clashes()
    };
    match step.technique {
        NakedSingle | NakedPair | NakedTriple | XyWing => {
            for &cell in &step.cells {
                assert!(
                    Digit::all().all(|digit| step.digits.contains(&digit) || !is_marked(cell, digit)),
                    "{step:?}"
                );
            }
        }
        TrialAndError => {}
        _ => {
            for cell in Cell::all().filter(|&cell| step.houses.iter().any(|house| house.contains(cell))) {
                assert!(
                    step.cells.contains(&cell) || !step.digits.iter().any(|&digit| is_marked(cell, digit)),
                    "{step:?}"
                );
            }
        }
    }
}

/// The same text as other programs and people would save it.
pub fn resaved(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let mut files = vec![
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        [b"Caf\xe9 puzzle\n", text.as_bytes()].concat(),
        text.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect(),
    ];
    let texts = [
        text.to_owned(),
        windows,
        text.replace('\n', "\r"),
        text.replace('\n', "\n\n"),
        text.replace('\n', "  \n"),
        text.replace([',', ' '], "\t"),
        text.replace([',', ' '], ";"),
        text.replace(' ', "\u{a0}"),
        format!("Sudoku no. 1234, 25 December\n\n{text}\nSolution on page 12\n"),
        format!("2026-12-25\n==========\n{text}"),
    ];
    files.extend(texts.map(String::into_bytes));
    files
}
