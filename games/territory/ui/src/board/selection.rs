//! Choosing a cell, with no browser in it.
//!
//! A mouse and the keyboard preview a move before they make it. A finger cannot hover, so its first tap previews
//! and its second plays.

use catalogue::t;
use territory::{Cell, IllegalMove, Position};

use super::keys::Key;
use crate::scene::tiles_claimed;

const CENTRE: Cell = Cell::new(40).unwrap();

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Selection {
    position: Position,
    /// Whether the viewer may move.
    is_open: bool,
    /// The grid's one tab stop.
    cursor: Cell,
    /// The cell being considered.
    aim: Option<Cell>,
    /// Whether the latest input came from a finger.
    by_touch: bool,
    refusal: Option<IllegalMove>,
}

#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// A pointer moved or went down on a cell. One that rests there has no say, since a finger may be in use.
    Point {
        cell: Cell,
        by_touch: bool,
    },
    Focus {
        cell: Cell,
        by_keyboard: bool,
    },
    /// The pointer or the focus left.
    Leave,
    Click(Cell),
    Key(Key),
}

/// What the page has to do about an input.
#[derive(Debug, PartialEq)]
pub enum Effect {
    Play(Cell),
    Focus(Cell),
    Announce(String),
}

impl Default for Selection {
    fn default() -> Self {
        Self {
            position: Position::new(),
            is_open: false,
            cursor: CENTRE,
            aim: None,
            by_touch: false,
            refusal: None,
        }
    }
}

impl Selection {
    /// Takes up the position that is on screen, and whether the viewer may move in it.
    pub fn follow(&mut self, position: Position, is_open: bool) {
        self.is_open = is_open;
        if position != self.position {
            self.move_on_to(position);
        }
    }

    pub fn handle(&mut self, input: Input) -> Option<Effect> {
        match input {
            Input::Point { cell, by_touch } => {
                self.by_touch = by_touch;
                if !by_touch && self.aim != Some(cell) {
                    self.aim_at(Some(cell));
                }
                None
            }
            Input::Focus { cell, by_keyboard } => {
                self.cursor = cell;
                if by_keyboard {
                    self.by_touch = false;
                    self.aim_at(Some(cell));
                }
                None
            }
            Input::Leave => {
                // A finger leaves after every tap, and its preview has to stay.
                if !self.by_touch {
                    self.aim_at(None);
                }
                None
            }
            Input::Click(cell) => self.choose(cell),
            Input::Key(key) => self.press(key),
        }
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    /// The move to preview.
    pub fn aim(&self) -> Option<Cell> {
        self.aim.filter(|_| self.is_open)
    }

    pub fn is_refused(&self) -> bool {
        self.refusal.is_some()
    }

    /// What the cell being considered would do, or why it was refused.
    pub fn caption(&self) -> Option<String> {
        if let Some(refusal) = self.refusal {
            return Some(explain(refusal).to_owned());
        }
        let turn = self.position.preview(self.aim()?).ok()?;
        match (tiles_claimed(&turn), self.by_touch) {
            (None, false) => None,
            (None, true) => Some(t!("board.tap_to_place").to_owned()),
            (Some(count), false) => Some(t!("board.claims", count)),
            (Some(count), true) => Some(t!("board.tap_to_claim", count)),
        }
    }

    fn aim_at(&mut self, cell: Option<Cell>) {
        self.aim = cell;
        self.refusal = None;
    }

    fn move_on_to(&mut self, position: Position) {
        self.position = position;
        self.refusal = None;
        if self.by_touch {
            self.aim = None;
        }
    }

    fn press(&mut self, key: Key) -> Option<Effect> {
        self.by_touch = false;
        match key {
            Key::Place => self.choose(self.cursor),
            Key::Step(step) => {
                self.cursor = step.taken_from(self.cursor);
                self.aim_at(Some(self.cursor));
                Some(Effect::Focus(self.cursor))
            }
        }
    }

    fn choose(&mut self, cell: Cell) -> Option<Effect> {
        if !self.is_open {
            return None;
        }
        let is_confirmed = !self.by_touch || self.aim == Some(cell);
        self.aim_at(Some(cell));
        let mut next = self.position;
        self.refusal = next.play(cell).err();
        if self.is_refused() || !is_confirmed {
            return self.caption().map(Effect::Announce);
        }
        // On a slow device, the next move can come before this one is on screen.
        self.move_on_to(next);
        Some(Effect::Play(cell))
    }
}

fn explain(refusal: IllegalMove) -> &'static str {
    match refusal {
        IllegalMove::Occupied => t!("board.refusal.occupied"),
        IllegalMove::OpposingTerritory => t!("board.refusal.opposing_territory"),
        IllegalMove::GameOver => t!("board.refusal.game_over"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::keys::Step;
    use crate::scene::Scene;

    /// After these, cell 41 would claim the middle row.
    const OPENING: [u8; 4] = [39, 0, 40, 80];

    fn cell(index: u8) -> Cell {
        Cell::new(index).unwrap()
    }

    fn open_after(moves: &[u8]) -> Selection {
        let mut selection = Selection::default();
        selection.follow(Scene::after(moves).unwrap().position, true);
        selection
    }

    fn press_on(selection: &mut Selection, index: u8, by_touch: bool) -> Option<Effect> {
        selection.handle(Input::Point { cell: cell(index), by_touch });
        selection.handle(Input::Click(cell(index)))
    }

    fn click(selection: &mut Selection, index: u8) -> Option<Effect> {
        press_on(selection, index, false)
    }

    fn tap(selection: &mut Selection, index: u8) -> Option<Effect> {
        let effect = press_on(selection, index, true);
        selection.handle(Input::Leave);
        effect
    }

    fn says(words: &str) -> Option<Effect> {
        Some(Effect::Announce(words.to_owned()))
    }

    #[test]
    fn a_mouse_previews_while_it_points_and_plays_when_it_clicks() {
        let mut selection = open_after(&OPENING);
        selection.handle(Input::Point { cell: cell(41), by_touch: false });
        assert_eq!(selection.caption().unwrap(), "Claims 9 tiles.");
        selection.handle(Input::Leave);
        assert_eq!((selection.aim(), selection.caption()), (None, None));
        assert_eq!(click(&mut selection, 41), Some(Effect::Play(cell(41))));
    }

    #[test]
    fn a_finger_plays_with_its_second_tap_on_one_cell() {
        let mut selection = open_after(&OPENING);
        assert_eq!(tap(&mut selection, 10), says("Tap again to place."));
        assert_eq!(tap(&mut selection, 41), says("Tap again to claim 9 tiles."));
        assert_eq!(tap(&mut selection, 41), Some(Effect::Play(cell(41))));
        assert_eq!(selection.aim(), None);
    }

    #[test]
    fn an_illegal_cell_says_why_until_the_position_changes() {
        let mut selection = open_after(&[39, 0, 40, 80, 41]);
        assert_eq!(click(&mut selection, 0), says("There is already a piece on that cell."));
        assert_eq!(click(&mut selection, 36), says("That cell is in your opponent's territory."));
        assert!(selection.is_refused());
        selection.follow(Position::new(), true);
        assert!(!selection.is_refused());
    }

    #[test]
    fn a_closed_board_moves_its_cursor_but_neither_previews_nor_plays() {
        let mut selection = Selection::default();
        assert_eq!(selection.handle(Input::Key(Key::Step(Step::Left))), Some(Effect::Focus(cell(39))));
        assert_eq!(selection.aim(), None);
        assert_eq!(selection.handle(Input::Key(Key::Place)), None);
        assert_eq!(click(&mut selection, 10), None);
    }

    #[test]
    fn moves_that_come_before_a_render_build_on_each_other() {
        let mut selection = open_after(&OPENING);
        // The last is on a cell that the first has cleared.
        for index in [41, 1, 40] {
            assert_eq!(click(&mut selection, index), Some(Effect::Play(cell(index))));
        }
    }
}
