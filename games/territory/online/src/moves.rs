use protocol::ApiError;
use serde::{Deserialize, Serialize};
use territory::Cell;

/// A piece placed on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "TerritoryMoveInput", into = "TerritoryMoveInput")]
pub struct TerritoryMove {
    pub cell: Cell,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TerritoryMoveInput {
    /// `row * 9 + column`, from 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(range(min = 0, max = 80)))]
    pub cell: Option<u8>,
}

impl TryFrom<TerritoryMoveInput> for TerritoryMove {
    type Error = ApiError;

    fn try_from(input: TerritoryMoveInput) -> Result<Self, ApiError> {
        match input.cell.and_then(Cell::new) {
            Some(cell) => Ok(Self { cell }),
            None => Err(ApiError::invalid("cell", "must be from 0 to 80")),
        }
    }
}

impl From<TerritoryMove> for TerritoryMoveInput {
    fn from(play: TerritoryMove) -> Self {
        Self { cell: Some(play.cell.index() as u8) }
    }
}
