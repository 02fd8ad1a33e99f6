//! Reads puzzles in any layout from standard input, and prints each with its grade.

use std::io::{self, Read, Write};
use std::process::ExitCode;

use sudoku::{Puzzle, read_puzzles};

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn std::error::Error>> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let mut output = io::stdout().lock();
    for givens in read_puzzles(&bytes)? {
        match Puzzle::from_givens(givens) {
            Ok(puzzle) => writeln!(output, "{givens} {:?}", puzzle.grade)?,
            Err(error) => writeln!(output, "{givens} {error}")?,
        }
    }
    Ok(())
}
