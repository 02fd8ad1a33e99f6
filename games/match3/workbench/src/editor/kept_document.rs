//! A document whose every change is stored as it is made.

use std::rc::Rc;

use yew::Reducible;

use super::document::{Document, Edit};
use crate::drafts::{Saved, Shelf};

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
        let is_adopted = matches!(edit, Edit::Adopt(_));
        let document = self.document.clone().reduce(edit);
        if Rc::ptr_eq(&document, &self.document) {
            return self;
        }
        let mut is_stored = self.is_stored;
        if is_adopted {
            // Writing it back to the shelf could undo what the other tab has typed since.
            document.saved.keep_open();
        } else if document.saved != self.document.saved {
            is_stored = document.saved.keep();
        }
        Rc::new(Self { document, is_stored })
    }
}
