//! Which cells are selected.

use sudoku::Cell;

use crate::grid::Gesture;

#[derive(Clone, Default, PartialEq)]
pub struct Selection {
    /// The last one takes the keyboard.
    pub cells: Vec<Cell>,
    /// Whether every tap adds a cell or takes it away, for a screen with no Shift key.
    pub is_extending: bool,
    /// The focus that a press brings must not select by itself.
    pressed: Option<Cell>,
}

impl Selection {
    pub fn cursor(&self) -> Option<Cell> {
        self.cells.last().copied()
    }

    pub fn only(&self) -> Option<Cell> {
        self.cursor().filter(|_| self.cells.len() == 1)
    }

    pub fn select(&mut self, cell: Cell, adds: bool) {
        self.cells.retain(|&other| adds && other != cell);
        self.cells.push(cell);
    }

    /// Returns the cell if it was tapped by itself.
    pub fn follow(&mut self, gesture: Gesture) -> Option<Cell> {
        match gesture {
            Gesture::Press { cell, by_mouse, adds } => {
                self.pressed = Some(cell);
                if by_mouse && !adds && !self.is_extending {
                    self.select(cell, false);
                }
            }
            Gesture::Drag(cell) => {
                if let Some(start) = self.pressed.filter(|&start| start != cell) {
                    self.select(start, true);
                    self.select(cell, true);
                }
            }
            Gesture::Focus(cell) if self.pressed == Some(cell) || self.cursor() == Some(cell) => {}
            Gesture::Focus(cell) => self.select(cell, false),
            Gesture::Tap { cell, adds } => {
                self.pressed = None;
                if !adds && !self.is_extending {
                    self.select(cell, false);
                    return Some(cell);
                }
                match self.cells.iter().position(|&other| other == cell) {
                    Some(index) => drop(self.cells.remove(index)),
                    None => self.cells.push(cell),
                }
            }
        }
        None
    }
}
