//! Everything on the wire that differs by game. Each of these enums is tagged by a `game` field.

mod match3;
mod sudoku;
mod territory;

use serde::{Deserialize, Serialize};

pub use self::{match3::*, sudoku::*, territory::*};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Game {
    #[default]
    Sudoku,
    Territory,
    Match3,
}

impl Game {
    pub const ALL: [Self; 3] = [Self::Sudoku, Self::Territory, Self::Match3];

    /// The name on the wire.
    pub fn id(self) -> &'static str {
        match self {
            Self::Sudoku => "sudoku",
            Self::Territory => "territory",
            Self::Match3 => "match3",
        }
    }

    /// The name on a page.
    pub fn title(self) -> &'static str {
        match self {
            Self::Sudoku => "Sudoku race",
            Self::Territory => "Territory",
            Self::Match3 => "Match-3 race",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum GameSettings {
    Sudoku(SudokuSettings),
    Territory(TerritorySettings),
    Match3(Match3Settings),
}

impl GameSettings {
    pub fn game(&self) -> Game {
        match self {
            Self::Sudoku(_) => Game::Sudoku,
            Self::Territory(_) => Game::Territory,
            Self::Match3(_) => Game::Match3,
        }
    }
}

/// All that a match was dealt, secrets included. Only a replay carries it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum GameSetup {
    Sudoku(SudokuSetup),
    Territory(TerritorySettings),
    Match3(Match3Setup),
}

impl GameSetup {
    pub fn game(&self) -> Game {
        match self {
            Self::Sudoku(_) => Game::Sudoku,
            Self::Territory(_) => Game::Territory,
            Self::Match3(_) => Game::Match3,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum GameView {
    Sudoku(SudokuView),
    Territory(TerritoryView),
    Match3(Match3View),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum MoveOutcome {
    Sudoku(SudokuOutcome),
    Territory(TerritoryOutcome),
    Match3(Match3Outcome),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum GameProgress {
    Sudoku(SudokuProgress),
    Match3(Match3Progress),
}
