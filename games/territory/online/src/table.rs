//! Open Territory tables at `/api/game`, which need no account.

use protocol::Seat;
use serde::{Deserialize, Serialize};

use crate::TerritoryLayer;

/// The reply to every method on `/api/game`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Table {
    pub room_id: String,
    pub board: TerritoryLayer,
    pub territory: TerritoryLayer,
    pub current_player: Seat,
    /// Null while running, 0 for a draw, else the player.
    pub winner: Option<u8>,
    pub last_move_pos: Option<TableMove>,
    pub updated_at: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TableMove {
    pub row: u8,
    pub col: u8,
    /// Turns taken, passes included.
    pub move_number: u8,
}

/// `POST` and `DELETE /api/game`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct TableRequest {
    /// 1-20 of letters, digits, `_` and `-`.
    #[cfg_attr(feature = "schema", schemars(length(min = 1, max = 20)))]
    pub room_id: String,
}

/// `PUT /api/game`
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct TableUpdate {
    pub room_id: String,
    pub state: TableState,
}

/// What the client expects after its move. The server works out the turn and the winner itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct TableState {
    pub board: TerritoryLayer,
    pub territory: TerritoryLayer,
    #[serde(default)]
    pub last_move_pos: Option<TableCell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TableCell {
    #[cfg_attr(feature = "schema", schemars(range(min = 0, max = 8)))]
    pub row: u8,
    #[cfg_attr(feature = "schema", schemars(range(min = 0, max = 8)))]
    pub col: u8,
}
