//! A file as the puzzle of a tournament's round.

use catalogue::t;
use kit::failure::Result;
use protocol::GameData;
use sudoku::{Grid, read_puzzles};
use web_sys::File;

use super::{in_file, preview, problem, read_text};

pub async fn bring(file: File) -> Result<GameData> {
    let givens = only_puzzle(&read_text(&file).await?).map_err(|problem| in_file(&file, problem))?;
    preview::race_settings(givens).await
}

fn only_puzzle(text: &str) -> std::result::Result<Grid, String> {
    match read_puzzles(text.as_bytes()).map_err(problem::describe)?[..] {
        [givens] => problem::check_givens(givens).map(|puzzle| puzzle.givens).map_err(str::to_owned),
        _ => Err(t!("problem.several").to_owned()),
    }
}
