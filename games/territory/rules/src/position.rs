//! A game in progress: the two layers of the board and whose turn it is.

use std::cmp::Ordering;

use crate::cell::{BOARD, Bits, cells};
use crate::lines::{self, Scoring};
use crate::{Cell, Outcome, Player};

/// The length of a game, counting both players' turns and any passes.
pub const TURNS: u8 = 50;

/// Why a placement is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("There is already a piece on that cell.")]
    Occupied,
    #[error("That cell is in your opponent's territory.")]
    OpposingTerritory,
    #[error("The game is over.")]
    GameOver,
}

/// What a placement did. Cells are in ascending order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    /// The pieces that left the board, the new one included.
    pub cleared: Vec<Cell>,
    /// The tiles that the mover did not own before and owns now.
    pub claimed: Vec<Cell>,
    /// The turns skipped afterwards because the player to move had no legal cell.
    pub passes: u8,
}

/// The whole state of a game. Until the game is over, the player to move always has a legal cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) pieces: [Bits; 2],
    pub(crate) territory: [Bits; 2],
    pub(crate) turns_taken: u8,
}

impl Position {
    /// The empty board.
    pub fn new() -> Self {
        Self::default()
    }

    /// The position after placements on the cells with these indices, if each of them is legal.
    pub fn after(cells: &[u8]) -> Option<Self> {
        let mut position = Self::new();
        for &index in cells {
            position.play(Cell::new(index)?).ok()?;
        }
        Some(position)
    }

    /// The position whose [`pieces`](Self::pieces), [`territory`](Self::territory) and
    /// [`move_number`](Self::move_number) these are. `None` if a value is out of range, or the player to move is stuck.
    pub fn from_layers(pieces: &[u8; 81], territory: &[u8; 81], move_number: u8) -> Option<Self> {
        let position =
            Self { pieces: layer(pieces)?, territory: layer(territory)?, turns_taken: move_number };
        (move_number == TURNS || position.legal_cells().next().is_some()).then_some(position)
    }

    /// Places a piece for the player to move, then takes any forced passes. A refusal changes nothing.
    pub fn play(&mut self, cell: Cell) -> Result<Turn, IllegalMove> {
        self.check(cell)?;
        let before = *self;
        let scoring = self.place(cell);
        Ok(Turn {
            cleared: cells(scoring.runs).collect(),
            claimed: cells(scoring.tiles & !before.territory[before.to_move() as usize]).collect(),
            passes: self.turns_taken - before.turns_taken - 1,
        })
    }

    /// What [`play`](Self::play) would do.
    pub fn preview(&self, cell: Cell) -> Result<Turn, IllegalMove> {
        let mut trial = *self;
        trial.play(cell)
    }

    /// Where the player to move may place, in ascending order. Empty once the game is over.
    pub fn legal_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        cells(if self.is_over() { 0 } else { self.open_to(self.to_move()) })
    }

    /// For each cell, the number of the player whose piece is on it, or 0.
    pub fn pieces(&self) -> [u8; 81] {
        owners(self.pieces)
    }

    /// For each cell, the number of the player who owns the tile, or 0.
    pub fn territory(&self) -> [u8; 81] {
        owners(self.territory)
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Player {
        if self.turns_taken.is_multiple_of(2) { Player::One } else { Player::Two }
    }

    /// The turns taken so far, passes included.
    pub fn move_number(&self) -> u8 {
        self.turns_taken
    }

    /// The number of tiles `player` owns.
    pub fn score(&self, player: Player) -> u8 {
        self.territory[player as usize].count_ones() as u8
    }

    /// The result, once the last turn has been taken.
    pub fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| match self.score(Player::One).cmp(&self.score(Player::Two)) {
            Ordering::Greater => Outcome::Won(Player::One),
            Ordering::Less => Outcome::Won(Player::Two),
            Ordering::Equal => Outcome::Draw,
        })
    }

    pub(crate) fn is_over(&self) -> bool {
        self.turns_taken >= TURNS
    }

    /// The cells where `player` could place if it were their turn.
    pub(crate) fn open_to(&self, player: Player) -> Bits {
        BOARD & !(self.pieces[0] | self.pieces[1] | self.territory[player.other() as usize])
    }

    /// Plays a cell that is known to be legal.
    pub(crate) fn place(&mut self, cell: Cell) -> Scoring {
        let (mover, opponent) = (self.to_move() as usize, self.to_move().other() as usize);
        let scoring = lines::scoring(cell, self.pieces[mover], self.pieces[opponent]);
        self.pieces[mover] = (self.pieces[mover] | cell.bit()) & !scoring.runs;
        self.territory[mover] |= scoring.tiles;
        self.territory[opponent] &= !scoring.tiles;
        self.turns_taken += 1;
        while !self.is_over() && self.open_to(self.to_move()) == 0 {
            self.turns_taken += 1;
        }
        scoring
    }

    fn check(&self, cell: Cell) -> Result<(), IllegalMove> {
        if self.is_over() {
            Err(IllegalMove::GameOver)
        } else if (self.pieces[0] | self.pieces[1]) & cell.bit() != 0 {
            Err(IllegalMove::Occupied)
        } else if self.open_to(self.to_move()) & cell.bit() == 0 {
            Err(IllegalMove::OpposingTerritory)
        } else {
            Ok(())
        }
    }
}

fn layer(owners: &[u8; 81]) -> Option<[Bits; 2]> {
    let mut layer = [0; 2];
    for (cell, &owner) in cells(BOARD).zip(owners).filter(|&(_, &owner)| owner != 0) {
        *layer.get_mut(usize::from(owner) - 1)? |= cell.bit();
    }
    Some(layer)
}

fn owners(layer: [Bits; 2]) -> [u8; 81] {
    let mut owners = [0; 81];
    for player in [Player::One, Player::Two] {
        for cell in cells(layer[player as usize]) {
            owners[cell.index()] = player.number();
        }
    }
    owners
}
