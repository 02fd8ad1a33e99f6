//! Why a text or a file gives nothing to play, in the catalogue's words.

use catalogue::t;
use sudoku::{Grid, MAX_TEXT_BYTES, Puzzle, ReadError, Unsolvable, decode_text};

/// The puzzle that `givens` make, or else what is wrong with them.
pub fn check_givens(givens: Grid) -> Result<Puzzle, &'static str> {
    match Puzzle::from_givens(givens) {
        Ok(_) if givens.blank_count() == 0 => Err(t!("problem.full")),
        Ok(puzzle) => Ok(puzzle),
        Err(Unsolvable::NoSolution) => Err(t!("problem.no_solution")),
        Err(Unsolvable::ManySolutions) => Err(t!("problem.many_solutions")),
        Err(Unsolvable::Undecided) => Err(t!("problem.undecided")),
    }
}

/// A file's text, or else what is wrong with it.
pub fn check_file(bytes: &[u8]) -> Result<String, String> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(describe(ReadError::TooLarge));
    }
    let text = decode_text(bytes).map_err(describe)?;
    if text.trim().is_empty() { Err(t!("problem.empty_file").to_owned()) } else { Ok(text) }
}

pub fn describe(error: ReadError) -> String {
    match error {
        ReadError::TooLarge => t!("problem.too_large").to_owned(),
        ReadError::NotText => t!("problem.not_text").to_owned(),
        ReadError::NoPuzzle => t!("problem.no_puzzle").to_owned(),
        ReadError::BadCharacter { line, found } => {
            t!("problem.bad_character", line, found = found.to_string())
        }
        ReadError::BadField { line } => t!("problem.bad_field", line),
        ReadError::WrongLength { line, cells } => t!("problem.wrong_length", line, count = cells),
        ReadError::MissingRows { line, rows } => t!("problem.missing_rows", line, rows),
        ReadError::ExtraRows { line, rows } => t!("problem.extra_rows", line, rows),
        ReadError::AmbiguousBlanks { line } => t!("problem.ambiguous_blanks", line),
        ReadError::BrokenJson { line } => t!("problem.broken_json", line),
        ReadError::BadJsonRow { line, row } => t!("problem.bad_json_row", line, row),
        _ => t!("problem.unreadable").to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use sudoku::Grade;

    use super::*;

    #[test]
    fn the_page_and_the_api_say_the_same_of_a_text() {
        for error in [
            ReadError::TooLarge,
            ReadError::NotText,
            ReadError::NoPuzzle,
            ReadError::BadCharacter { line: 2, found: 'q' },
            ReadError::BadField { line: 2 },
            ReadError::WrongLength { line: 2, cells: 80 },
            ReadError::MissingRows { line: 2, rows: 8 },
            ReadError::ExtraRows { line: 2, rows: 10 },
            ReadError::AmbiguousBlanks { line: 2 },
            ReadError::BrokenJson { line: 2 },
            ReadError::BadJsonRow { line: 2, row: 4 },
        ] {
            assert_eq!(describe(error), error.to_string());
        }
    }

    #[test]
    fn only_a_grid_with_blanks_and_one_solution_can_be_played() {
        let puzzle = Puzzle::generate(Grade::Hard, 1);
        assert_eq!(check_givens(puzzle.givens), Ok(puzzle));
        let two_ones_in_a_row = format!("11{}", "0".repeat(79)).parse().unwrap();
        for (givens, problem) in [
            (puzzle.solution, "already full"),
            (Grid::EMPTY, "more than one solution"),
            (two_ones_in_a_row, "no solution"),
        ] {
            assert!(check_givens(givens).unwrap_err().contains(problem), "{problem}");
        }
    }

    #[test]
    fn a_file_must_hold_some_text_and_not_too_much() {
        assert_eq!(check_file(&vec![b'1'; MAX_TEXT_BYTES]).map(|text| text.len()), Ok(MAX_TEXT_BYTES));
        assert_eq!(check_file(&vec![b'1'; MAX_TEXT_BYTES + 1]), Err(describe(ReadError::TooLarge)));
        assert_eq!(check_file(b" \r\n"), Err("This file is empty.".to_owned()));
    }
}
