//! The level being edited. Its text is the truth: painting and the forms rewrite it, and undo restores it.

use std::mem;
use std::rc::Rc;

use match3::{Draft, Level, Pos, Problem};
use yew::{Callback, Reducible};

use super::brush::{Brush, line, tile_at};
use super::targets::FixedTargets;
use crate::drafts::Saved;
use crate::level_file::LevelFile;

const UNDO_STEPS: usize = 200;

#[derive(Clone, PartialEq)]
pub struct Document {
    pub saved: Saved,
    /// What the text says, or last said while it could be read.
    pub draft: Option<Draft>,
    pub is_readable: bool,
    pub level: Result<Rc<Level>, Vec<Problem>>,
    fixed_targets: FixedTargets,
    undo: Vec<Rc<str>>,
    redo: Vec<Rc<str>>,
    /// Whether the next edit belongs to the last one's stroke or burst of typing, and is undone with it.
    is_mid_step: bool,
    /// What the latest stroke paints with, and the square that it has reached.
    stroke: Option<(Brush, Pos)>,
}

pub enum Edit {
    /// Typing in the text.
    Text(String),
    Draft(Box<dyn FnOnce(&mut Draft)>),
    /// A change to the grid, which the goals for all of an obstacle follow.
    Reshape(Box<dyn FnOnce(&mut Draft)>),
    BeginStroke(Brush, Pos),
    ExtendStroke(Pos),
    /// Takes over another tab's text, in a step of its own.
    Adopt(String),
    /// Puts in what a search made of `searched`, in a step of its own, unless the level has changed since.
    Improve {
        searched: Rc<Level>,
        found: Level,
    },
    EndStep,
    Undo,
    Redo,
    Open(Saved),
}

impl Edit {
    pub fn draft(change: impl FnOnce(&mut Draft) + 'static) -> Self {
        Self::Draft(Box::new(change))
    }

    pub fn reshape(change: impl FnOnce(&mut Draft) + 'static) -> Self {
        Self::Reshape(Box::new(change))
    }
}

/// A handler that makes one change to the draft with the value that it is given.
pub fn changes<T: 'static>(
    edit: &Callback<Edit>,
    change: impl Fn(&mut Draft, T) + Copy + 'static,
) -> Callback<T> {
    edit.reform(move |value| Edit::draft(move |draft| change(draft, value)))
}

impl Document {
    pub fn new(saved: Saved) -> Self {
        let mut document = Self {
            saved,
            draft: None,
            is_readable: false,
            level: Err(Vec::new()),
            fixed_targets: FixedTargets::default(),
            undo: Vec::new(),
            redo: Vec::new(),
            is_mid_step: false,
            stroke: None,
        };
        document.read();
        document
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn problems(&self) -> &[Problem] {
        match &self.level {
            Ok(_) => &[],
            Err(problems) => problems,
        }
    }

    pub fn file(&self) -> Option<LevelFile> {
        let level = self.level.clone().ok()?;
        Some(LevelFile { stem: self.saved.stem.clone(), text: self.saved.text.clone(), level })
    }

    fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::Text(text) => self.write(text),
            Edit::Draft(change) => self.change(change),
            Edit::Reshape(change) => self.reshape(change),
            Edit::BeginStroke(brush, at) => self.begin_stroke(brush, at),
            Edit::ExtendStroke(to) => self.extend_stroke(to),
            Edit::Adopt(text) => self.in_own_step(|document| document.write(text)),
            Edit::Improve { searched, found } => {
                if self.level == Ok(searched) {
                    self.in_own_step(|document| document.change(|draft| draft.clone_from(found.draft())));
                }
            }
            Edit::EndStep => self.is_mid_step = false,
            Edit::Undo => {
                let earlier = self.undo.pop();
                let undone = self.restore(earlier);
                self.redo.extend(undone);
            }
            Edit::Redo => {
                let later = self.redo.pop();
                let replaced = self.restore(later);
                self.undo.extend(replaced);
            }
            Edit::Open(saved) => *self = Self::new(saved),
        }
    }

    fn read(&mut self) {
        let draft = Draft::parse(&self.saved.text).ok();
        self.is_readable = draft.is_some();
        if let Some(draft) = &draft {
            self.fixed_targets.update(draft);
        }
        self.draft = draft.or(self.draft.take());
        self.level = Level::parse(&self.saved.text).map(Rc::new).map_err(|error| error.problems);
    }

    /// Returns the text that was replaced.
    fn replace(&mut self, text: String) -> Rc<str> {
        let old = mem::replace(&mut self.saved.text, text);
        self.saved.is_edited = true;
        self.read();
        old.into()
    }

    /// Goes to a text from the undo or redo list, if there was one, and returns the text that it replaced.
    fn restore(&mut self, text: Option<Rc<str>>) -> Option<Rc<str>> {
        self.is_mid_step = false;
        text.map(|text| self.replace(text.to_string()))
    }

    fn write(&mut self, text: String) {
        if text == self.saved.text {
            return;
        }
        let old = self.replace(text);
        if !self.is_mid_step {
            self.undo.push(old);
            self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS));
        }
        self.is_mid_step = true;
        self.redo.clear();
    }

    fn in_own_step(&mut self, edit: impl FnOnce(&mut Self)) {
        self.is_mid_step = false;
        edit(self);
        self.is_mid_step = false;
    }

    fn change(&mut self, change: impl FnOnce(&mut Draft)) {
        let Some(mut draft) = self.draft.clone().filter(|_| self.is_readable) else { return };
        change(&mut draft);
        // Text cannot hold the space at the end of a half-typed name, which the form must keep.
        let written = Draft::parse(&draft.to_string()).unwrap_or_else(|_| draft.clone());
        self.write(written.rewrite(&self.saved.text));
        self.draft = Some(draft);
    }

    fn reshape(&mut self, change: impl FnOnce(&mut Draft)) {
        let fixed_targets = self.fixed_targets.clone();
        self.change(|draft| fixed_targets.reshape(draft, change));
    }

    fn begin_stroke(&mut self, brush: Brush, at: Pos) {
        self.is_mid_step = false;
        let tile = self.draft.as_ref().and_then(|draft| tile_at(draft, at));
        self.stroke = tile.map(|tile| (brush.starting_on(tile), at));
        self.extend_stroke(at);
    }

    fn extend_stroke(&mut self, to: Pos) {
        let Some((brush, from)) = self.stroke else { return };
        self.stroke = Some((brush, to));
        self.reshape(|draft| line(from, to).for_each(|at| brush.paint(draft, at)));
    }
}

impl Reducible for Document {
    type Action = Edit;

    fn reduce(self: Rc<Self>, edit: Edit) -> Rc<Self> {
        // Every click ends a step, and most need no render.
        if matches!(edit, Edit::EndStep) && !self.is_mid_step {
            return self;
        }
        let mut document = Rc::unwrap_or_clone(self);
        document.apply(edit);
        document.into()
    }
}

#[cfg(test)]
mod tests {
    use match3::Fill;

    use super::*;

    const TEXT: &str = "# Keep me.\nsize 5 1\nmoves 5\ngoal color 0 3\ngrid\n. . . . .\n";

    fn edited(edits: impl IntoIterator<Item = Edit>) -> Rc<Document> {
        let saved = Saved { id: 1, stem: None, text: TEXT.to_owned(), is_edited: false };
        edits.into_iter().fold(Rc::new(Document::new(saved)), Document::reduce)
    }

    fn moves(moves: u32) -> Edit {
        Edit::draft(move |draft| draft.moves = moves)
    }

    fn with_moves(moves: u32) -> String {
        TEXT.replace("moves 5", &format!("moves {moves}"))
    }

    fn with_row(row: &str) -> String {
        TEXT.replace(". . . . .", row)
    }

    #[test]
    fn one_undo_takes_back_a_whole_step() {
        let document = edited([moves(6), Edit::EndStep, moves(7), moves(8), Edit::Undo]);
        assert_eq!(document.saved.text, with_moves(6));
        assert_eq!(document.reduce(Edit::Redo).saved.text, with_moves(8));
    }

    #[test]
    fn the_latest_two_hundred_steps_can_be_undone() {
        let steps = (6..=300).flat_map(|count| [moves(count), Edit::EndStep]);
        let undos = (0..300).map(|_| Edit::Undo);
        assert_eq!(edited(steps.chain(undos)).saved.text, with_moves(100));
    }

    #[test]
    fn unreadable_text_is_never_overwritten_by_the_forms() {
        let document = edited([Edit::Text("size 3".to_owned()), moves(9)]);
        assert_eq!(document.saved.text, "size 3");
        assert_eq!(document.draft, Draft::parse(TEXT).ok());
    }

    #[test]
    fn a_quick_stroke_skips_no_square_and_is_undone_at_once() {
        let document = edited([Edit::BeginStroke(Brush::Grass(1), [0, 0]), Edit::ExtendStroke([3, 0])]);
        assert_eq!(document.saved.text, with_row(".g .g .g .g ."));
        assert_eq!(document.reduce(Edit::Undo).saved.text, TEXT);
    }

    #[test]
    fn a_stroke_that_begins_on_the_brushs_mark_takes_it_off_all_the_way() {
        let stroke =
            |from: u8, to: u8| [Edit::BeginStroke(Brush::Ice(1), [from, 0]), Edit::ExtendStroke([to, 0])];
        let document = edited(stroke(0, 3).into_iter().chain(stroke(2, 4)));
        assert_eq!(document.saved.text, with_row(".i .i . . ."));
    }

    #[test]
    fn every_kind_of_brush_leaves_its_mark_and_none_off_the_grid() {
        let strokes = [
            (Brush::Grass(2), 0),
            (Brush::Fill(Fill::Color(1)), 0),
            (Brush::Box(1), 1),
            (Brush::Ice(2), 2),
            (Brush::Hole, 4),
            (Brush::Hole, 5),
        ];
        let document = edited(strokes.map(|(brush, x)| Edit::BeginStroke(brush, [x, 0])));
        assert_eq!(document.saved.text, with_row("1G b .I . #"));
    }

    /// The target of a goal for all of two squares of grass, after these edits.
    fn grass_target(edits: impl IntoIterator<Item = Edit>) -> u32 {
        let lawn = Edit::Text(with_row(".g .g . . .").replace("color 0 3", "grass 2"));
        edited([lawn].into_iter().chain(edits)).draft.as_ref().unwrap().goals[0].target
    }

    fn target(target: u32) -> Edit {
        Edit::draft(move |draft| draft.goals[0].target = target)
    }

    /// Puts grass on a square, or takes it off.
    fn grass(x: u8) -> Edit {
        Edit::BeginStroke(Brush::Grass(1), [x, 0])
    }

    #[test]
    fn a_goal_for_all_of_an_obstacle_follows_the_grid() {
        assert_eq!(grass_target([grass(2), grass(3)]), 4);
        assert_eq!(grass_target([grass(2), Edit::Undo, grass(3)]), 3);
        assert_eq!(grass_target([grass(0), grass(1), grass(2), grass(3), grass(4)]), 3);
        assert_eq!(grass_target([Edit::reshape(|draft| draft.resize(1, 3))]), 1);
    }

    #[test]
    fn a_typed_target_stays_while_the_grid_passes_it_either_way() {
        assert_eq!(grass_target([target(3), grass(2), grass(3), grass(4)]), 3);
        assert_eq!(grass_target([grass(2), target(2), grass(2), grass(1)]), 2);
    }

    #[test]
    fn a_target_that_is_typed_back_to_all_follows_again() {
        assert_eq!(grass_target([target(3), target(2), grass(2), grass(3)]), 4);
    }

    #[test]
    fn what_a_search_found_is_a_step_of_its_own_and_never_overwrites_an_edit() {
        let improve = |searched_moves: u32| {
            let searched = Level::parse(&with_moves(searched_moves)).unwrap();
            Edit::Improve { found: searched.with_moves(30), searched: searched.into() }
        };
        let improved = edited([moves(6), improve(6)]);
        assert_eq!(improved.saved.text, with_moves(30));
        assert_eq!(improved.reduce(Edit::Undo).saved.text, with_moves(6));
        assert_eq!(edited([moves(6), improve(5)]).saved.text, with_moves(6));
    }
}
