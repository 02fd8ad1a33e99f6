//! Drafts in the browser's storage. Each tab has one open, and the device keeps all that were edited.

use catalogue::t;
use kit::storage::Slot;
use match3::{Band, Draft};
use serde::{Deserialize, Serialize};

const LONGEST_STEM: usize = 60;
const FIRST_BAND: Band = Band { low: 45, high: 75 };

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub id: u64,
    /// The name of the file it came from, without the extension.
    pub stem: Option<String>,
    pub text: String,
    pub is_edited: bool,
}

impl Saved {
    pub fn new(stem: Option<String>, text: String) -> Self {
        Self { id: js_sys::Date::now() as u64, stem, text, is_edited: false }
    }

    pub fn blank() -> Self {
        Self::new(None, Draft { band: Some(FIRST_BAND), ..Draft::default() }.to_string())
    }

    fn slot() -> Slot {
        Slot::tab("match3-draft", 1)
    }

    /// The draft to go on with in this tab.
    pub fn last() -> Self {
        Shelf::load().resume(Self::slot().load()).unwrap_or_else(Self::blank)
    }

    /// False if the browser would not store it.
    pub fn keep(&self) -> bool {
        Self::slot().save(self);
        if !self.is_edited {
            return true;
        }
        let mut shelf = Shelf::load();
        shelf.put(self.clone());
        shelf.save()
    }

    /// The level's own name, if it has one.
    fn name(&self) -> Option<String> {
        let draft = Draft::parse(&self.text).ok()?;
        Some(draft.name).filter(|name| !name.is_empty())
    }

    pub fn title(&self) -> String {
        self.name().or(self.stem.clone()).unwrap_or_else(|| t!("level.untitled").to_owned())
    }

    pub fn file_name(&self) -> String {
        let stem = self.stem.clone().or_else(|| slug(&self.name()?));
        format!("{}.txt", stem.as_deref().unwrap_or("level"))
    }
}

/// `Lawn & Order` becomes `lawn-order`.
fn slug(name: &str) -> Option<String> {
    let name = name.to_lowercase();
    let words: Vec<&str> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join("-").chars().take(LONGEST_STEM).collect())
}

/// This device's drafts, most recently edited first.
#[derive(Default, Serialize, Deserialize)]
pub struct Shelf(Vec<Saved>);

impl Shelf {
    fn slot() -> Slot {
        Slot::device("match3-drafts", 1)
    }

    pub fn load() -> Self {
        Self::slot().load().unwrap_or_default()
    }

    /// False if the browser would not store it.
    pub fn save(&self) -> bool {
        Self::slot().save(self)
    }

    pub fn drafts(&self) -> &[Saved] {
        &self.0
    }

    pub fn find(&self, id: u64) -> Option<&Saved> {
        self.0.iter().find(|draft| draft.id == id)
    }

    pub fn remove(&mut self, id: u64) {
        self.0.retain(|draft| draft.id != id);
    }

    fn put(&mut self, draft: Saved) {
        self.remove(draft.id);
        self.0.insert(0, draft);
    }

    /// What a tab had `open`, as another tab may since have changed it. A new tab gets the latest draft.
    fn resume(&self, open: Option<Saved>) -> Option<Saved> {
        match open {
            Some(open) => self.find(open.id).cloned().or(Some(open)),
            None => self.0.first().cloned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(id: u64, name: &str) -> Saved {
        let text = Draft { name: name.to_owned(), ..Draft::default() }.to_string();
        Saved { id, stem: None, text, is_edited: true }
    }

    fn shelf(drafts: impl IntoIterator<Item = Saved>) -> Shelf {
        let mut shelf = Shelf::default();
        drafts.into_iter().for_each(|draft| shelf.put(draft));
        shelf
    }

    #[test]
    fn an_edited_draft_moves_to_the_top_and_leaves_the_others_alone() {
        let shelf = shelf([named(1, "Old"), named(2, "Other"), named(1, "New")]);
        assert_eq!(shelf.drafts(), [named(1, "New"), named(2, "Other")]);
    }

    #[test]
    fn a_tab_resumes_its_own_draft_as_it_stands_on_the_shelf() {
        let shelf = shelf([named(1, "Changed elsewhere"), named(2, "Latest")]);
        let resumed = |open: Option<Saved>| shelf.resume(open).unwrap().title();
        assert_eq!(resumed(Some(named(1, "Mine"))), "Changed elsewhere");
        assert_eq!(resumed(Some(named(3, "Only looked at"))), "Only looked at");
        assert_eq!(resumed(None), "Latest");
    }

    #[test]
    fn a_file_keeps_its_name_and_a_new_one_is_named_after_the_level() {
        assert_eq!(named(1, "Lawn & Order").file_name(), "lawn-order.txt");
        assert_eq!(named(1, "../?").file_name(), "level.txt");
        assert_eq!(Saved { stem: Some("Notepad".to_owned()), ..named(1, "Été") }.file_name(), "Notepad.txt");
    }
}
