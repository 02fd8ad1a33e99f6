//! What a board shows.

use territory::{Cell, IllegalMove, Player, Position, TURNS, Turn};

/// How many tiles the board has.
pub const TILES: u32 = 81;

/// A position, and the move that led to it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub position: Position,
    pub last: Option<LastMove>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LastMove {
    pub player: Player,
    pub cell: Cell,
    pub turn: Turn,
}

impl Scene {
    /// The game after placements on these cells, if each of them is legal.
    pub fn after(cells: &[u8]) -> Option<Self> {
        cells.iter().try_fold(Self::default(), |scene, &index| scene.then(Cell::new(index)?).ok())
    }

    /// The next scene, if the player to move places on `cell`.
    pub fn then(&self, cell: Cell) -> Result<Self, IllegalMove> {
        let mut position = self.position;
        let turn = position.play(cell)?;
        Ok(Self { position, last: Some(LastMove { player: self.position.to_move(), cell, turn }) })
    }

    pub fn turns_left(&self) -> u8 {
        TURNS.saturating_sub(self.position.move_number())
    }

    pub fn last_move_scored(&self) -> bool {
        self.last.as_ref().is_some_and(|last| tiles_claimed(&last.turn).is_some())
    }
}

/// `None` for a move that completes no run. A run on the mover's own territory may claim 0.
pub fn tiles_claimed(turn: &Turn) -> Option<usize> {
    (!turn.cleared.is_empty()).then_some(turn.claimed.len())
}

/// A cell's row and column as people count them, from 1.
pub fn coordinates(cell: Cell) -> (u8, u8) {
    (cell.row() + 1, cell.column() + 1)
}
