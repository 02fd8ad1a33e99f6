//! Drafts in the browser's storage. Each tab has one open, and the device keeps all that were edited.

use catalogue::t;
use kit::storage::Slot;
use match3::{Band, Draft, builtin_levels};
use serde::{Deserialize, Serialize};

const LONGEST_STEM: usize = 60;
/// What a new level starts with, and what a search aims for in a level that has no band.
pub const USUAL_BAND: Band = Band { low: 45, high: 75 };

/// Random, because tabs do not know of each other's drafts until these are edited.
pub fn new_id() -> u64 {
    (js_sys::Math::random() * js_sys::Number::MAX_SAFE_INTEGER) as u64
}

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
        Self { id: new_id(), stem, text, is_edited: false }
    }

    pub fn blank() -> Self {
        Self::new(None, Draft { band: Some(USUAL_BAND), ..Draft::default() }.to_string())
    }

    fn slot() -> Slot {
        Slot::tab("match3-draft", 1)
    }

    /// The draft to go on with in this tab.
    pub fn last() -> Self {
        Shelf::load().resume(Self::slot().load()).unwrap_or_else(Self::blank)
    }

    /// Notes that this tab has the draft open.
    pub fn keep_open(&self) {
        Self::slot().save(self);
    }

    /// Also puts it on the shelf, if it was edited. False if the browser would not store it.
    pub fn keep(&self) -> bool {
        self.keep_open();
        !self.is_edited || Shelf::slot().update(|shelf: &mut Shelf| shelf.put(self.clone()))
    }

    pub fn title(&self) -> String {
        shown_name(&self.text).or(self.stem.clone()).unwrap_or_else(|| t!("level.untitled").to_owned())
    }

    /// A file keeps its name. A new level, or a built-in one that was renamed, is named after its title.
    pub fn file_name(&self) -> String {
        let name = level_name(&self.text);
        let builtin = builtin_levels().iter().find(|builtin| self.stem.as_deref() == Some(builtin.id));
        let is_renamed_builtin = builtin.is_some_and(|builtin| level_name(builtin.text) != name);
        let own_stem = self.stem.clone().filter(|_| !is_renamed_builtin);
        let stem = own_stem.or_else(|| slug(&name?));
        format!("{}.txt", stem.as_deref().unwrap_or("level"))
    }
}

/// The name that a level's text gives it, if any.
pub fn level_name(text: &str) -> Option<String> {
    let draft = Draft::parse(text).ok()?;
    Some(draft.name).filter(|name| !name.is_empty())
}

/// As [`level_name`], but a built-in level's is in the reader's language.
pub fn shown_name(text: &str) -> Option<String> {
    level_name(text).map(|name| match3_board::level_name(&name).to_owned())
}

/// `Lawn & Order` becomes `lawn-order`.
pub fn slug(name: &str) -> Option<String> {
    let name = name.to_lowercase();
    let words: Vec<&str> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join("-").chars().take(LONGEST_STEM).collect())
}

/// This device's drafts, most recently edited first.
#[derive(Default, Serialize, Deserialize)]
pub struct Shelf(Vec<Saved>);

impl Shelf {
    pub fn slot() -> Slot {
        Slot::device("match3-drafts", 1)
    }

    pub fn load() -> Self {
        Self::slot().load().unwrap_or_default()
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

    #[test]
    fn a_built_in_level_keeps_its_file_name_until_it_is_renamed() {
        let file_name =
            |name: &str| Saved { stem: Some("01-warm-up".to_owned()), ..named(1, name) }.file_name();
        assert_eq!(
            ["Warm-Up", "My Meadow", ""].map(file_name),
            ["01-warm-up.txt", "my-meadow.txt", "level.txt"]
        );
    }
}
