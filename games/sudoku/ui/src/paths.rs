//! The addresses of Sudoku's own pages.

pub const PRACTICE: &str = "/sudoku";
pub const IMPORT: &str = "/import";

pub fn solo_match(match_id: &str) -> String {
    format!("{PRACTICE}/{match_id}")
}

pub fn local_game(id: &str) -> String {
    format!("{PRACTICE}/here/{id}")
}

pub fn drill(technique_id: &str) -> String {
    format!("{PRACTICE}/drill/{technique_id}")
}
