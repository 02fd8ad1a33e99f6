//! Practice that is dealt, judged and kept on this device.

use kit::review::{PlayedGame, PlayedMove};
use kit::storage::Slot;
use protocol::{GameData, GameTypes, Seat};
use serde::{Deserialize, Serialize};
use sudoku::{Cell, Grid, Puzzle};
use sudoku_online::{Difficulty, Sudoku, SudokuMove, SudokuSetup};

const GAMES_KEPT: usize = 8;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LocalGame {
    pub id: String,
    pub difficulty: Difficulty,
    /// Its digits are not checked, and can be changed.
    pub is_on_paper: bool,
    #[serde(with = "as_digits")]
    pub givens: Grid,
    #[serde(with = "as_digits")]
    solution: Grid,
    #[serde(with = "as_digits")]
    pub entries: Grid,
    /// Every digit that was entered, with the clock at the time.
    moves: Vec<(u64, SudokuMove)>,
    pub elapsed_ms: u64,
}

pub fn random_seed() -> u64 {
    (js_sys::Math::random() * 2_f64.powi(52)) as u64
}

impl LocalGame {
    /// Deals a game and keeps it. A finished one makes way for it, or else the oldest.
    pub fn begin(difficulty: Difficulty, is_on_paper: bool) -> Self {
        let game = Self::new(difficulty, is_on_paper, random_seed());
        Self::slot().update(|games: &mut Vec<Self>| {
            games.insert(0, game.clone());
            games.sort_by_key(Self::is_solved);
            games.truncate(GAMES_KEPT);
        });
        game
    }

    fn new(difficulty: Difficulty, is_on_paper: bool, seed: u64) -> Self {
        let Puzzle { givens, solution, .. } = Puzzle::generate(difficulty.into(), seed);
        Self {
            id: format!("{seed:x}"),
            difficulty,
            is_on_paper,
            givens,
            solution,
            entries: Grid::EMPTY,
            moves: Vec::new(),
            elapsed_ms: 0,
        }
    }

    pub fn slot() -> Slot {
        Slot::device("sudoku-games", 1)
    }

    pub fn all() -> Vec<Self> {
        Self::slot().load().unwrap_or_default()
    }

    pub fn find(id: &str) -> Option<Self> {
        Self::all().into_iter().find(|game| game.id == id)
    }

    /// Changes the game as it is stored at this moment, unless it is over.
    pub fn update(id: &str, change: impl FnOnce(&mut Self)) {
        Self::slot().update(|games: &mut Vec<Self>| {
            games.iter_mut().find(|game| game.id == id && !game.is_solved()).map(change);
        });
    }

    pub fn is_right(&self, play: SudokuMove) -> bool {
        self.solution.get(play.cell) == Some(play.digit)
    }

    pub fn enter(&mut self, play: SudokuMove) {
        self.moves.push((self.elapsed_ms, play));
        if self.is_on_paper || self.is_right(play) {
            self.entries.set(play.cell, play.digit);
        }
    }

    /// The givens and those entries that are right.
    pub fn known(&self) -> Grid {
        let mut known = self.givens;
        for play in self.entered().filter(|&play| self.is_right(play)) {
            known.set(play.cell, play.digit);
        }
        known
    }

    pub fn wrong_cells(&self) -> impl Iterator<Item = Cell> {
        self.entered().filter(|&play| !self.is_right(play)).map(|play| play.cell)
    }

    fn entered(&self) -> impl Iterator<Item = SudokuMove> {
        Cell::all().filter_map(|cell| Some(SudokuMove { cell, digit: self.entries.get(cell)? }))
    }

    pub fn is_full(&self) -> bool {
        self.entered().count() == self.givens.blank_count()
    }

    pub fn is_solved(&self) -> bool {
        self.known() == self.solution
    }

    pub fn mistakes(&self) -> u32 {
        self.moves.iter().filter(|&&(_, play)| !self.is_right(play)).count() as u32
    }

    pub fn as_played(&self) -> PlayedGame {
        let setup = SudokuSetup {
            difficulty: self.difficulty,
            givens: self.givens.to_string(),
            solution: self.solution.to_string(),
            time_limit_s: None,
            mistake_limit: None,
            practice_mistake_limit: None,
            hints_allowed: true,
        };
        let moves = self.moves.iter().map(|(time_ms, play)| PlayedMove {
            seat: Seat::FIRST,
            time_ms: *time_ms,
            play: GameData::of(play),
        });
        PlayedGame {
            game: Sudoku::ID,
            setup: GameData::of(&setup),
            names: Vec::new(),
            moves: moves.collect(),
            duration_ms: self.elapsed_ms,
        }
    }
}

mod as_digits {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};
    use sudoku::Grid;

    pub fn serialize<S: Serializer>(grid: &Grid, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(grid)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Grid, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::digit;

    fn right_moves(game: &LocalGame) -> Vec<SudokuMove> {
        let blanks = Cell::all().filter(|&cell| game.givens.get(cell).is_none());
        blanks.map(|cell| SudokuMove { cell, digit: game.solution.get(cell).unwrap() }).collect()
    }

    #[test]
    fn a_wrong_digit_stays_only_on_paper_where_a_full_grid_may_be_unsolved() {
        for is_on_paper in [false, true] {
            let mut game = LocalGame::new(Difficulty::Easy, is_on_paper, 1);
            let moves = right_moves(&game);
            game.enter(SudokuMove { digit: digit(moves[0].digit.get() % 9 + 1), ..moves[0] });
            moves[1..].iter().for_each(|&play| game.enter(play));
            assert_eq!(
                (game.is_full(), game.wrong_cells().count(), game.is_solved()),
                (is_on_paper, is_on_paper.into(), false)
            );
            game.enter(moves[0]);
            assert_eq!((game.is_solved(), game.mistakes()), (true, 1));
        }
    }
}
