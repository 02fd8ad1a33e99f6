use territory::{Cell, IllegalMove, Player, Position, Turn};

/// A position, and the move that led to it.
#[derive(Clone, Default, PartialEq)]
pub struct Scene {
    pub position: Position,
    pub last: Option<LastMove>,
}

#[derive(Clone, PartialEq)]
pub struct LastMove {
    pub player: Player,
    pub cell: Cell,
    pub turn: Turn,
}

impl Scene {
    /// The game after placements on these cells, if each of them is legal.
    pub fn after(cells: impl IntoIterator<Item = u8>) -> Option<Self> {
        cells.into_iter().try_fold(Self::default(), |scene, index| scene.then(Cell::new(index)?).ok())
    }

    /// The next scene, if the player to move places on `cell`.
    pub fn then(&self, cell: Cell) -> Result<Self, IllegalMove> {
        let mut position = self.position;
        let turn = position.play(cell)?;
        Ok(Self { position, last: Some(LastMove { player: self.position.to_move(), cell, turn }) })
    }
}
