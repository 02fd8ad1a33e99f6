use room::{SolvedPuzzle, time::Millis};
use serde::Deserialize;
use serde_json::json;

use super::Db;
use crate::failure::Fallible;

impl Db {
    pub async fn add_puzzle(&self, id: &str, puzzle: &SolvedPuzzle, now: Millis) -> Fallible<()> {
        let sql =
            "INSERT INTO puzzles (id, difficulty, givens, solution, created_at) VALUES (?1, ?2, ?3, ?4, ?5)";
        self.run(sql, json!([id, puzzle.difficulty, puzzle.givens, puzzle.solution, now])).await
    }

    /// The puzzle, and when it was made.
    pub async fn puzzle(&self, id: &str) -> Fallible<Option<(SolvedPuzzle, Millis)>> {
        #[derive(Deserialize)]
        struct Row {
            #[serde(flatten)]
            puzzle: SolvedPuzzle,
            created_at: Millis,
        }
        let row: Option<Row> = self.first("SELECT * FROM puzzles WHERE id = ?1", json!([id])).await?;
        Ok(row.map(|row| (row.puzzle, row.created_at)))
    }
}
