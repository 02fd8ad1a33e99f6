//! Drafts in the browser's storage. Each tab has one open, and the device keeps all that were edited.

use match3::{Band, Draft};
use serde::{Deserialize, Serialize};
use ui::storage::Slot;

const LONGEST_STEM: usize = 60;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub id: u64,
    /// The name of the file it came from, without the extension.
    pub stem: Option<String>,
    pub text: String,
    pub is_edited: bool,
}

fn open_slot() -> Slot {
    Slot::tab("match3-draft", 1)
}

fn shelf_slot() -> Slot {
    Slot::device("match3-drafts", 1)
}

/// Most recently edited first.
pub fn shelf() -> Vec<Saved> {
    shelf_slot().load().unwrap_or_default()
}

impl Saved {
    pub fn new(stem: Option<String>, text: String) -> Self {
        Self { id: js_sys::Date::now() as u64, stem, text, is_edited: false }
    }

    pub fn blank() -> Self {
        Self::new(None, Draft { band: Some(Band { low: 45, high: 75 }), ..Draft::default() }.to_string())
    }

    /// What this tab had open, as another tab may since have changed it, or else the latest draft.
    pub fn last() -> Self {
        let open: Option<Self> = open_slot().load();
        let shelved = shelf().into_iter().find(|draft| open.as_ref().is_none_or(|open| open.id == draft.id));
        shelved.or(open).unwrap_or_else(Self::blank)
    }

    /// This draft's text on the shelf, if another tab has changed it there.
    pub fn changed_elsewhere(&self) -> Option<String> {
        shelf()
            .into_iter()
            .find(|draft| draft.id == self.id && draft.text != self.text)
            .map(|draft| draft.text)
    }

    /// False if the browser would not store it.
    pub fn keep(&self) -> bool {
        open_slot().save(self);
        let mut shelf = shelf();
        shelf.retain(|draft| draft.id != self.id);
        !self.is_edited || shelf_slot().save(&[vec![self.clone()], shelf].concat())
    }

    pub fn delete(id: u64) {
        shelf_slot().save(&shelf().into_iter().filter(|draft| draft.id != id).collect::<Vec<_>>());
    }

    /// The level's own name, if it has one.
    fn name(&self) -> Option<String> {
        Draft::parse(&self.text).ok().map(|draft| draft.name).filter(|name| !name.is_empty())
    }

    pub fn title(&self) -> String {
        self.name().or(self.stem.clone()).unwrap_or_else(|| "Untitled level".to_owned())
    }

    pub fn file_name(&self) -> String {
        let slug = || {
            let name = self.name()?.to_lowercase();
            let words: Vec<_> =
                name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
            (!words.is_empty()).then(|| words.join("-").chars().take(LONGEST_STEM).collect())
        };
        format!("{}.txt", self.stem.clone().or_else(slug).unwrap_or_else(|| "level".to_owned()))
    }
}
