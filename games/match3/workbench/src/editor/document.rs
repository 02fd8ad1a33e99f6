//! The level being edited. Its text is the truth: painting and the forms rewrite it, and undo restores it.

use std::rc::Rc;

use match3::{Draft, Level, Problem};
use yew::{Callback, Reducible};

use super::drafts::Saved;
use crate::level_file::LevelFile;

const UNDO_STEPS: usize = 200;

#[derive(Clone, PartialEq)]
pub struct Document {
    pub saved: Saved,
    /// What the text says, or last said while it could be read.
    pub draft: Option<Draft>,
    pub is_readable: bool,
    pub level: Result<Rc<Level>, Vec<Problem>>,
    undo: Vec<String>,
    redo: Vec<String>,
    /// Whether the next edit belongs to the last one's stroke or burst of typing, and is undone with it.
    is_mid_step: bool,
}

pub enum Edit {
    Text(String),
    Draft(Box<dyn FnOnce(&mut Draft)>),
    EndStep,
    Undo,
    Redo,
    Open(Saved),
}

impl Edit {
    pub fn draft(change: impl FnOnce(&mut Draft) + 'static) -> Self {
        Self::Draft(Box::new(change))
    }

    /// Makes this edit so that one undo takes back it and nothing else.
    pub fn make_alone(self, edit: &Callback<Self>) {
        [Self::EndStep, self, Self::EndStep].into_iter().for_each(|step| edit.emit(step));
    }
}

impl Document {
    pub fn new(saved: Saved) -> Self {
        let (undo, redo) = Default::default();
        let mut document = Self {
            saved,
            draft: None,
            is_readable: false,
            level: Err(Vec::new()),
            undo,
            redo,
            is_mid_step: false,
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
        self.level.as_ref().err().map_or(&[], Vec::as_slice)
    }

    pub fn file(&self) -> Option<LevelFile> {
        let level = self.level.clone().ok()?;
        Some(LevelFile { stem: self.saved.stem.clone(), text: self.saved.text.clone(), level })
    }

    fn read(&mut self) {
        let draft = Draft::parse(&self.saved.text).ok();
        self.is_readable = draft.is_some();
        self.draft = draft.or(self.draft.take());
        self.level = Level::parse(&self.saved.text).map(Rc::new).map_err(|error| error.problems);
    }

    /// Returns the text that was replaced.
    fn replace(&mut self, text: String) -> String {
        let old = std::mem::replace(&mut self.saved.text, text);
        self.saved.is_edited = true;
        self.read();
        old
    }

    fn write(&mut self, text: String) {
        if text == self.saved.text {
            return;
        }
        let old = self.replace(text);
        if !std::mem::replace(&mut self.is_mid_step, true) {
            self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS));
            self.undo.push(old);
        }
        self.redo.clear();
    }

    fn change(&mut self, change: impl FnOnce(&mut Draft)) {
        let Some(mut draft) = self.draft.clone().filter(|_| self.is_readable) else { return };
        change(&mut draft);
        // Text cannot hold the space at the end of a half-typed name, which the form must keep.
        let written = Draft::parse(&draft.to_string()).unwrap_or_else(|_| draft.clone());
        self.write(written.rewrite(&self.saved.text));
        self.draft = Some(draft);
    }
}

impl Reducible for Document {
    type Action = Edit;

    fn reduce(self: Rc<Self>, edit: Edit) -> Rc<Self> {
        if matches!(edit, Edit::EndStep) && !self.is_mid_step {
            return self;
        }
        let mut document = Rc::unwrap_or_clone(self);
        document.is_mid_step &= matches!(edit, Edit::Text(_) | Edit::Draft(_));
        match edit {
            Edit::Text(text) => document.write(text),
            Edit::Draft(change) => document.change(change),
            Edit::EndStep => {}
            Edit::Undo => {
                let undone = document.undo.pop().map(|text| document.replace(text));
                document.redo.extend(undone);
            }
            Edit::Redo => {
                let redone = document.redo.pop().map(|text| document.replace(text));
                document.undo.extend(redone);
            }
            Edit::Open(saved) => document = Self::new(saved),
        }
        document.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "# Keep me.\nsize 3 1\nmoves 5\ngoal color 0 3\ngrid\n. . .\n";

    fn edited(edits: impl IntoIterator<Item = Edit>) -> Rc<Document> {
        let saved = Saved { id: 1, stem: None, text: TEXT.to_owned(), is_edited: false };
        edits.into_iter().fold(Rc::new(Document::new(saved)), Document::reduce)
    }

    fn moves(moves: u32) -> Edit {
        Edit::draft(move |draft| draft.moves = moves)
    }

    #[test]
    fn one_undo_takes_back_a_whole_step() {
        let document = edited([moves(6), Edit::EndStep, moves(7), moves(8), Edit::Undo]);
        assert_eq!(document.saved.text, TEXT.replace("moves 5", "moves 6"));
        assert_eq!(document.reduce(Edit::Redo).saved.text, TEXT.replace("moves 5", "moves 8"));
    }

    #[test]
    fn unreadable_text_is_never_overwritten_by_the_forms() {
        let document = edited([Edit::Text("size 3".to_owned()), moves(9)]);
        assert_eq!(document.saved.text, "size 3");
        assert_eq!(document.draft, Draft::parse(TEXT).ok());
    }
}
