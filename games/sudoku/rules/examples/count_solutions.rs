//! Reads a puzzle from each line of standard input, and prints how many solutions it has.
//!
//! Only a line's first 81 characters are read. Counting stops at a million.

use std::error::Error;
use std::io::{self, BufWriter, Write};

use sudoku::{Grid, count_solutions};

const LIMIT: u32 = 1_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    let mut output = BufWriter::new(io::stdout().lock());
    for (number, line) in (1..).zip(io::stdin().lines()) {
        let line = line?;
        let grid: Grid =
            line.get(..81).unwrap_or(&line).parse().map_err(|error| format!("line {number}: {error}"))?;
        let count = count_solutions(&grid, LIMIT).ok_or_else(|| format!("line {number}: too much work"))?;
        writeln!(output, "{count}")?;
    }
    Ok(output.flush()?)
}
