//! The two sides, and how a game ends for them.

/// A side. [`Player::One`] begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    One,
    Two,
}

impl Player {
    /// 1 or 2, as boards show it.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The opponent.
    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

/// The result of a game played to its last turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Player),
    Draw,
}
