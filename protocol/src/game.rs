//! How a game is named on the wire, and the types that it sends there.

use std::{borrow::Cow, fmt};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::ApiError;

/// A game's name on the wire.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Game"))]
pub struct GameId(Cow<'static, str>);

impl GameId {
    pub const fn new(name: &'static str) -> Self {
        Self(Cow::Borrowed(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for GameId {
    fn from(name: String) -> Self {
        Self(Cow::Owned(name))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// A type that both ends of the wire can write and read.
pub trait Wire: Clone + PartialEq + Serialize + DeserializeOwned + 'static {}

impl<T: Clone + PartialEq + Serialize + DeserializeOwned + 'static> Wire for T {}

/// What one game puts on the wire. Each type is a JSON object, whose fields sit beside the shared fields of
/// the message that carries it.
pub trait GameTypes: 'static {
    const ID: GameId;

    /// The game's part of a lobby.
    type Settings: Wire;
    /// The game's fields of a settings request, all optional.
    type SettingsChange: Wire + Default;
    /// All that a match was dealt, secrets included. Only a replay carries it.
    type Setup: Wire;
    /// A move that is well formed, though perhaps not legal.
    type Move: Wire + TryFrom<Self::MoveInput, Error = ApiError>;
    /// The game's fields of a move request, all optional, before the server has checked them.
    type MoveInput: Wire;
    /// The game's part of a `board_state`: the match as one viewer may see it.
    type View: Wire;
    /// What the mover is told of a move.
    type Outcome: Wire;
    /// What everyone is told of a move: an enum tagged by `type`.
    type News: Wire;
}
