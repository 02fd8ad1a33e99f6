//! Sudoku's table of puzzles, and its two columns of `matches`.

use protocol::{GameData, GameTypes};
use room::{TaggedData, time::Millis};
use serde::Deserialize;
use serde_json::json;
use sudoku_online::{Difficulty, Sudoku, SudokuHistoryDetails, SudokuSetup, server::SolvedPuzzle};

use super::Db;
use crate::failure::Fallible;

/// Both are null for a match of another game.
#[derive(Default, Deserialize)]
pub(super) struct PuzzleColumns {
    pub difficulty: Option<Difficulty>,
    pub cells_given: Option<u32>,
}

impl PuzzleColumns {
    pub fn of(setup: &TaggedData) -> Fallible<Self> {
        if setup.game != Sudoku::ID {
            return Ok(Self::default());
        }
        let SudokuSetup { difficulty, givens, .. } = setup.fields.read()?;
        let cells_given = givens.bytes().filter(|&digit| digit != b'0').count() as u32;
        Ok(Self { difficulty: Some(difficulty), cells_given: Some(cells_given) })
    }

    pub fn into_history_details(self, score: u32) -> GameData {
        let Self { difficulty, cells_given } = self;
        let cells_correct = cells_given.map(|_| score);
        GameData::of(&SudokuHistoryDetails { difficulty, cells_given, cells_correct })
    }
}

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
