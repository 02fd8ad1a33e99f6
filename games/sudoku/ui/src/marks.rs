//! All that a player has pencilled on a grid.

use std::ops::{Index, IndexMut};

use kit::storage::Slot;
use sudoku::{Cell, Digit};

use crate::notes::Notes;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    /// The plain notes, around a cell's edge.
    Corner,
    Centre,
    /// A cell has one at most, and each digit stands for a colour.
    Colour,
}

impl Layer {
    pub const ALL: [Self; 3] = [Self::Corner, Self::Centre, Self::Colour];

    pub fn slot(self) -> Slot {
        let name = match self {
            Self::Corner => "sudoku-notes",
            Self::Centre => "sudoku-centre-marks",
            Self::Colour => "sudoku-colours",
        };
        Slot::device(name, 1)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marks([Notes; 3]);

impl Marks {
    pub fn with_corners(corners: Notes) -> Self {
        Self([corners, Notes::default(), Notes::default()])
    }

    /// Removes what an accepted digit rules out.
    pub fn prune(&mut self, cell: Cell, digit: Digit) {
        self[Layer::Corner].prune(cell, digit);
        self[Layer::Centre].prune(cell, digit);
    }

    pub fn load(game_id: &str) -> Self {
        Self(Layer::ALL.map(|layer| Notes::load(&layer.slot(), game_id)))
    }

    pub fn save_changes(&self, before: &Self, game_id: &str) {
        for layer in Layer::ALL.into_iter().filter(|&layer| self[layer] != before[layer]) {
            self[layer].save(&layer.slot(), game_id);
        }
    }
}

impl Index<Layer> for Marks {
    type Output = Notes;

    fn index(&self, layer: Layer) -> &Notes {
        &self.0[layer as usize]
    }
}

impl IndexMut<Layer> for Marks {
    fn index_mut(&mut self, layer: Layer) -> &mut Notes {
        &mut self.0[layer as usize]
    }
}
