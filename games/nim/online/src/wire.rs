//! What the server and the app say to each other about Nim.

use protocol::{ApiError, GameId, GameTypes, Seat};
use serde::{Deserialize, Serialize};

/// The most sticks that one move takes.
pub const MAX_TAKE: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Nim;

impl GameTypes for Nim {
    const ID: GameId = GameId::new("nim");

    type Settings = NimSettings;
    type SettingsChange = NimSettingsChange;
    // Nothing is dealt at random, so the settings are all there is to a setup.
    type Setup = NimSettings;
    type Move = NimMove;
    type MoveInput = NimMoveInput;
    type View = NimView;
    type Outcome = NimView;
    type News = NimNews;
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct NimSettings {
    /// The size of the pile at the start.
    pub sticks: u8,
    pub seconds_per_turn: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct NimSettingsChange {
    /// Nim: 4-40; default 21.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sticks: Option<u8>,
    /// Nim: 1-600; default 30.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds_per_turn: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NimMove {
    pub take: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct NimMoveInput {
    /// Nim: how many sticks to take, 1-3.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub take: Option<u8>,
}

impl TryFrom<NimMoveInput> for NimMove {
    type Error = ApiError;

    fn try_from(input: NimMoveInput) -> Result<Self, ApiError> {
        match input.take {
            Some(take @ 1..=MAX_TAKE) => Ok(Self { take }),
            _ => Err(ApiError::invalid("take", "must be from 1 to 3")),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct NimView {
    pub sticks_left: u8,
    pub to_move: Seat,
    /// When this turn's clock runs out; null once the match is over.
    pub turn_deadline: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum NimNews {
    /// In Nim, to all after each move.
    Pile(NimView),
}
