//! A document whose every change is stored as it is made.

use std::rc::Rc;

use yew::Reducible;

use super::document::{Document, Edit};
use super::drafts::{Saved, Shelf};

pub struct KeptDocument {
    pub document: Rc<Document>,
    /// False if the browser would not store the latest change.
    pub is_stored: bool,
}

impl KeptDocument {
    pub fn open(saved: Saved) -> Self {
        Self { is_stored: saved.keep(), document: Document::new(saved).into() }
    }

    /// The draft's text on the shelf, if another tab has changed it there.
    pub fn changed_elsewhere(&self) -> Option<String> {
        let open = &self.document.saved;
        let shelved = Shelf::load().find(open.id)?.text.clone();
        // A draft that could not be stored differs from the shelf too, but is the newer of the two.
        (self.is_stored && shelved != open.text).then_some(shelved)
    }
}

impl Reducible for KeptDocument {
    type Action = Edit;

    fn reduce(self: Rc<Self>, edit: Edit) -> Rc<Self> {
        let document = self.document.clone().reduce(edit);
        if Rc::ptr_eq(&document, &self.document) {
            return self;
        }
        let is_changed = document.saved != self.document.saved;
        let is_stored = if is_changed { document.saved.keep() } else { self.is_stored };
        Rc::new(Self { document, is_stored })
    }
}
