//! Packs as their designer has them on this device. Each level is a draft of the editor's, so that its edits are the
//! pack's at once.

use std::collections::BTreeMap;

use catalogue::t;
use kit::storage::Slot;
use match3_online::packs::{Pack, PackRequest};
use serde::{Deserialize, Serialize};

use crate::drafts::{self, Shelf};
use crate::link;

const UNPUBLISHED: &str = "new-";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub draft_id: u64,
    /// Its file's name, without the extension.
    pub stem: String,
    /// Unless the shelf has a later one. It need not be a valid level.
    pub text: String,
    /// Its text on the site, by which the report finds it.
    pub published: Option<String>,
}

impl Entry {
    pub fn new(stem: Option<String>, text: String) -> Self {
        let stem =
            stem.or_else(|| drafts::slug(&drafts::level_name(&text)?)).unwrap_or_else(|| "level".to_owned());
        Self { draft_id: drafts::new_id(), stem, text, published: None }
    }

    pub fn editor_link(&self) -> String {
        link::to_draft(self.draft_id, &self.stem, &self.text)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PackDraft {
    pub title: String,
    pub entries: Vec<Entry>,
    /// What the site had when this was last the same.
    pub published: Option<PackRequest>,
}

impl PackDraft {
    pub fn from_published(published: PackRequest) -> Self {
        let entries = published.levels.iter().map(|text| Entry::new(None, text.clone())).collect();
        Self { title: published.title.clone(), entries, published: None }.published_as(published)
    }

    /// Notes that the site now has `published`.
    pub fn published_as(mut self, published: PackRequest) -> Self {
        for entry in &mut self.entries {
            entry.published = published.levels.contains(&entry.text).then(|| entry.text.clone());
        }
        Self { published: Some(published), ..self }
    }

    pub fn request(&self) -> PackRequest {
        PackRequest {
            title: self.title.trim().to_owned(),
            levels: self.entries.iter().map(|entry| entry.text.clone()).collect(),
        }
    }

    pub fn has_changes(&self) -> bool {
        self.published.as_ref() != Some(&self.request())
    }

    pub fn shown_title(&self) -> &str {
        if self.title.trim().is_empty() { t!("packs.untitled") } else { &self.title }
    }

    fn with_edits(mut self, shelf: &Shelf) -> Self {
        for entry in &mut self.entries {
            if let Some(edited) = shelf.find(entry.draft_id) {
                entry.text.clone_from(&edited.text);
            }
        }
        self
    }
}

pub fn contents(pack: &Pack) -> PackRequest {
    PackRequest {
        title: pack.title.clone(),
        levels: pack.levels.iter().map(|level| level.text.clone()).collect(),
    }
}

pub fn new_local_id() -> String {
    format!("{UNPUBLISHED}{}", drafts::new_id())
}

pub fn is_local(id: &str) -> bool {
    id.starts_with(UNPUBLISHED)
}

/// By id.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct PackDrafts(BTreeMap<String, PackDraft>);

impl PackDrafts {
    pub fn slot() -> Slot {
        Slot::device("match3-packs", 1)
    }

    pub fn load() -> Self {
        Self::slot().load().unwrap_or_default()
    }

    /// With the editor's latest changes.
    pub fn get(id: &str) -> Option<PackDraft> {
        Some(Self::load().0.remove(id)?.with_edits(&Shelf::load()))
    }

    /// False if the browser would not store it.
    pub fn put(id: &str, draft: &PackDraft) -> bool {
        Self::slot().update(|packs: &mut Self| drop(packs.0.insert(id.to_owned(), draft.clone())))
    }

    pub fn remove(id: &str) {
        Self::slot().update(|packs: &mut Self| drop(packs.0.remove(id)));
    }

    /// This device's draft of a published pack. It follows the site's, unless it has changes that would be lost.
    pub fn in_step_with(id: &str, on_site: PackRequest) -> PackDraft {
        let is_worth_keeping =
            |draft: &PackDraft| draft.has_changes() || draft.published.as_ref() == Some(&on_site);
        let draft =
            Self::get(id).filter(is_worth_keeping).unwrap_or_else(|| PackDraft::from_published(on_site));
        Self::put(id, &draft);
        draft
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &PackDraft)> {
        self.0.iter()
    }

    pub fn holding(&self, draft_id: u64) -> Option<(&String, &PackDraft)> {
        self.0.iter().find(|(_, pack)| pack.entries.iter().any(|entry| entry.draft_id == draft_id))
    }
}
