//! The addresses of Sudoku's own pages.

pub const PRACTICE: &str = "/sudoku";
pub const DAILY: &str = "/daily";
pub const IMPORT: &str = "/import";

pub fn solo_match(match_id: &str) -> String {
    format!("{PRACTICE}/{match_id}")
}
