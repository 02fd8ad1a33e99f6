use protocol::ApiError;
use serde::{Deserialize, Serialize};
use sudoku::{Cell, Digit};

/// A digit entered in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "SudokuMoveInput", into = "SudokuMoveInput")]
pub struct SudokuMove {
    pub cell: Cell,
    pub digit: Digit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SudokuMoveInput {
    /// `row * 9 + column`, from 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 0, max = 80)))]
    pub cell: Option<u8>,
    /// Sudoku: the digit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 1, max = 9)))]
    pub value: Option<u8>,
}

impl TryFrom<SudokuMoveInput> for SudokuMove {
    type Error = ApiError;

    fn try_from(input: SudokuMoveInput) -> Result<Self, ApiError> {
        let Some(cell) = input.cell.and_then(Cell::new) else {
            return Err(ApiError::invalid("cell", "must be from 0 to 80"));
        };
        let Some(digit) = input.value.and_then(Digit::new) else {
            return Err(ApiError::invalid("value", "must be from 1 to 9"));
        };
        Ok(Self { cell, digit })
    }
}

impl From<SudokuMove> for SudokuMoveInput {
    fn from(play: SudokuMove) -> Self {
        Self { cell: Some(play.cell.index() as u8), value: Some(play.digit.get()) }
    }
}
