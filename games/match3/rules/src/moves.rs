//! What a player can do, and why it may be refused.

use crate::Pos;

/// A swap of the piece at `from` with its neighbour at `to`, or, with no `to`, a tap on a special.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Match3Move"))]
pub struct Move {
    pub from: Pos,
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub to: Option<Pos>,
}

impl Move {
    pub const fn tap(at: Pos) -> Self {
        Self { from: at, to: None }
    }

    pub const fn swap(from: Pos, to: Pos) -> Self {
        Self { from, to: Some(to) }
    }
}

/// Why a move was refused. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("The game is over.")]
    GameOver,
    #[error("That cell is not on the board.")]
    OffBoard,
    #[error("Only pieces that share a side can be swapped.")]
    NotNeighbours,
    #[error("There is no piece in that cell.")]
    NoPiece,
    #[error("A piece under ice cannot move.")]
    Frozen,
    #[error("Only a rocket, a bomb or a rainbow can be tapped.")]
    NotSpecial,
    #[error("That swap makes no line of three.")]
    NoMatch,
}
