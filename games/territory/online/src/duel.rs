use protocol::Seat;
use serde::{Deserialize, Serialize};

/// Nine rows of nine: 0 for nobody, else a player. A player's number is their seat.
pub type TerritoryLayer = [[u8; 9]; 9];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TerritorySetup {
    pub turn_limit_s: Option<u16>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn_limit_days: Option<f64>,
    /// In a daily, the cells that were played before the match began.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opening: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TerritoryView {
    /// The pieces.
    pub board: TerritoryLayer,
    pub territory: TerritoryLayer,
    pub current_player: Seat,
    /// Turns taken, passes included.
    pub move_number: u8,
    pub turns_left: u8,
    /// Tiles held by players 1 and 2.
    pub scores: [u8; 2],
    /// The cells open to `current_player`; none once the game is over.
    pub legal_moves: Vec<u8>,
    pub last_move: Option<TerritoryTurn>,
    pub turn_limit_s: Option<u16>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn_limit_days: Option<f64>,
    /// When this turn's clock runs out.
    pub turn_deadline: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TerritoryTurn {
    pub player: Seat,
    pub cell: u8,
    /// Cells whose pieces were removed.
    pub cleared: Vec<u8>,
    /// Cells that became the mover's.
    pub claimed: Vec<u8>,
    /// Automatic passes that followed.
    pub passes: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TerritoryOutcome {
    pub cell: u8,
    #[serde(flatten)]
    pub position: TerritoryView,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TerritoryNews {
    /// In Territory, to all after each move.
    Position(TerritoryView),
}
