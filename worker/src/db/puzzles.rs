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

#[derive(Deserialize)]
pub struct StoredPuzzle {
    #[serde(flatten)]
    pub puzzle: SolvedPuzzle,
    pub created_at: Millis,
    is_generated: u8,
}

impl StoredPuzzle {
    pub fn is_brought(&self) -> bool {
        self.is_generated == 0
    }
}

impl Db {
    pub async fn add_puzzle(
        &self,
        id: &str,
        puzzle: &SolvedPuzzle,
        is_generated: bool,
        now: Millis,
    ) -> Fallible<()> {
        let sql = "INSERT INTO puzzles (id, difficulty, givens, solution, created_at, is_generated) VALUES (?1, ?2, ?3, ?4, ?5, ?6)";
        self.run(sql, json!([id, puzzle.difficulty, puzzle.givens, puzzle.solution, now, is_generated])).await
    }

    pub async fn puzzle(&self, id: &str) -> Fallible<Option<StoredPuzzle>> {
        self.first("SELECT * FROM puzzles WHERE id = ?1", json!([id])).await
    }
}
