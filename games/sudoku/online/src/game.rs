use protocol::{GameId, GameTypes};

use crate::{
    SudokuMove, SudokuMoveInput, SudokuNews, SudokuOutcome, SudokuSettings, SudokuSettingsChange,
    SudokuSetup, SudokuView,
};

/// The game, as the lists of the server and the app name it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sudoku;

impl GameTypes for Sudoku {
    const ID: GameId = GameId::new("sudoku");

    type Settings = SudokuSettings;
    type SettingsChange = SudokuSettingsChange;
    type Setup = SudokuSetup;
    type Move = SudokuMove;
    type MoveInput = SudokuMoveInput;
    type View = SudokuView;
    type Outcome = SudokuOutcome;
    type News = SudokuNews;
}
