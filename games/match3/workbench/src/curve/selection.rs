//! The levels that a curve measures: the chosen files or else the built-in ones, each with the designer's edits.

use std::collections::BTreeMap;
use std::rc::Rc;

use kit::storage::Slot;
use yew::{AttrValue, Reducible};

use crate::drafts::{self, Shelf};
use crate::level_file::LevelFile;
use crate::link;

/// By a file's stem, the id of the draft that editing it goes into. The draft exists from the first edit on.
type DraftIds = BTreeMap<String, u64>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Version {
    Original,
    Edited,
    /// The original, because its draft is no valid level.
    EditsFaulty,
}

pub struct Selection {
    chosen: Vec<LevelFile>,
    draft_ids: DraftIds,
    /// What is measured. `versions` and `links` are in the same order.
    pub files: Rc<[LevelFile]>,
    versions: Vec<Version>,
    /// To each file's draft in the editor.
    pub links: Rc<[AttrValue]>,
}

pub enum Change {
    Add(Vec<LevelFile>),
    UseBuiltins,
    /// Measures the originals again. The drafts stay on the shelf.
    LeaveEdits,
    /// Another tab has changed the drafts.
    CatchUp,
}

impl Selection {
    /// As this tab left it.
    pub fn open() -> Self {
        Self::new(load_chosen(), draft_ids_slot().load().unwrap_or_default())
    }

    fn new(chosen: Vec<LevelFile>, mut draft_ids: DraftIds) -> Self {
        let originals = if chosen.is_empty() { LevelFile::builtins() } else { chosen.clone() };
        let shelf = Shelf::load();
        let (mut files, mut versions, mut links) = (Vec::new(), Vec::new(), Vec::new());
        for original in originals {
            let draft_id = *draft_ids.entry(stem(&original).to_owned()).or_insert_with(drafts::new_id);
            let (file, version) = with_edits(original, shelf.find(draft_id).map(|draft| draft.text.as_str()));
            links.push(AttrValue::from(link::to_draft(draft_id, stem(&file), &file.text)));
            files.push(file);
            versions.push(version);
        }
        draft_ids_slot().save(&draft_ids);
        Self { chosen, draft_ids, files: files.into(), versions, links: links.into() }
    }

    pub fn is_builtin(&self) -> bool {
        self.chosen.is_empty()
    }

    /// The stems of the files that are measured in this version.
    pub fn stems(&self, wanted: Version) -> Vec<&str> {
        let files = self.files.iter().zip(&self.versions);
        files.filter(|(_, version)| **version == wanted).map(|(file, _)| stem(file)).collect()
    }
}

impl Reducible for Selection {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let (mut chosen, mut draft_ids) = (self.chosen.clone(), self.draft_ids.clone());
        match change {
            Change::Add(files) => {
                for file in files {
                    draft_ids.remove(stem(&file));
                    add(&mut chosen, file);
                }
                store_chosen(&chosen);
            }
            Change::UseBuiltins => {
                chosen.clear();
                draft_ids.clear();
                store_chosen(&chosen);
            }
            Change::LeaveEdits => draft_ids.clear(),
            Change::CatchUp => {}
        }
        Self::new(chosen, draft_ids).into()
    }
}

fn stem(file: &LevelFile) -> &str {
    file.stem.as_deref().unwrap_or_default()
}

/// Replaces a file of the same name. The files stay in the byte order of their names, as `m3lab` reads a folder.
fn add(files: &mut Vec<LevelFile>, file: LevelFile) {
    files.retain(|other| other.stem != file.stem);
    files.push(file);
    files.sort_by_cached_key(|file| format!("{}.txt", stem(file)));
}

fn with_edits(original: LevelFile, draft_text: Option<&str>) -> (LevelFile, Version) {
    let Some(text) = draft_text.filter(|text| *text != original.text) else {
        return (original, Version::Original);
    };
    match LevelFile::parse(original.stem.as_deref(), text) {
        Ok(edited) => (edited, Version::Edited),
        Err(_) => (original, Version::EditsFaulty),
    }
}

fn draft_ids_slot() -> Slot {
    Slot::tab("match3-curve-drafts", 1)
}

/// The chosen files as `[stem, text]`, so that they are still there on coming back from the editor.
fn chosen_slot() -> Slot {
    Slot::tab("match3-curve", 1)
}

fn load_chosen() -> Vec<LevelFile> {
    let stored: Vec<(Option<String>, String)> = chosen_slot().load().unwrap_or_default();
    stored.iter().filter_map(|(stem, text)| LevelFile::parse(stem.as_deref(), text).ok()).collect()
}

fn store_chosen(files: &[LevelFile]) {
    let stored: Vec<_> = files.iter().map(|file| (&file.stem, &file.text)).collect();
    // If these do not fit, a reload must not show the files from before them.
    chosen_slot().clear();
    chosen_slot().save(&stored);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(moves: u32) -> String {
        format!("size 3 1\nmoves {moves}\ngoal color 0 3\ngrid\n. . .\n")
    }

    fn file(stem: &str, moves: u32) -> LevelFile {
        LevelFile::parse(Some(stem), &text(moves)).unwrap()
    }

    #[test]
    fn files_add_up_in_the_order_of_their_names_and_a_namesake_replaces() {
        let mut files = Vec::new();
        for added in [file("b", 1), file("a", 1), file("a-2", 1), file("b", 2)] {
            add(&mut files, added);
        }
        assert_eq!(files, [file("a-2", 1), file("a", 1), file("b", 2)]);
    }

    #[test]
    fn a_draft_is_measured_if_it_differs_and_is_a_level() {
        let measured = |draft_text: Option<&str>| with_edits(file("a", 5), draft_text);
        assert_eq!(measured(None), (file("a", 5), Version::Original));
        assert_eq!(measured(Some(&text(5))), (file("a", 5), Version::Original));
        assert_eq!(measured(Some(&text(9))), (file("a", 9), Version::Edited));
        assert_eq!(measured(Some("size 3")), (file("a", 5), Version::EditsFaulty));
    }
}
