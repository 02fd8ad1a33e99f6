//! Finding and reading a crate's catalogue.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::Value;

use crate::template::Template;

const FILE: &str = "locales/en.json";

pub struct Catalogue {
    pub path: PathBuf,
    /// By dotted key.
    messages: BTreeMap<String, Forms>,
}

#[derive(Default)]
struct Forms {
    is_plural: bool,
    one: Option<String>,
    other: Option<String>,
}

pub struct Entry<'a> {
    /// Such as `sudoku#12;`: the folder that holds `locales`, and the text's place among the sorted keys. It is much
    /// smaller than the key, and `frontend/build/languages.ts` looks for it to learn which chunks need the text.
    pub id: String,
    /// Only a plural has this form.
    pub one: Option<Template<'a>>,
    pub other: Template<'a>,
}

impl Catalogue {
    pub fn of_calling_crate() -> Result<Self, String> {
        let folder = env::var("CARGO_MANIFEST_DIR").map_err(|error| error.to_string())?;
        let path = Path::new(&folder)
            .ancestors()
            .map(|folder| folder.join(FILE))
            .find(|path| path.exists())
            .ok_or_else(|| format!("there is no {FILE} at or above {folder}"))?;
        let unreadable = |cause: &dyn std::error::Error| format!("{}: {cause}", path.display());
        let json = fs::read_to_string(&path).map_err(|error| unreadable(&error))?;
        let texts = serde_json::from_str(&json).map_err(|error| unreadable(&error))?;
        Ok(Self::new(path, &texts))
    }

    pub fn new(path: PathBuf, texts: &Value) -> Self {
        let mut catalogue = Self { path, messages: BTreeMap::new() };
        catalogue.add_group("", texts);
        catalogue
    }

    fn add_group(&mut self, prefix: &str, group: &Value) {
        for (name, value) in group.as_object().into_iter().flatten() {
            match value.as_str() {
                Some(text) => self.add_text(&format!("{prefix}{name}"), text),
                None => self.add_group(&format!("{prefix}{name}."), value),
            }
        }
    }

    fn add_text(&mut self, path: &str, text: &str) {
        let key = path.strip_suffix("_one").or(path.strip_suffix("_other")).unwrap_or(path);
        let forms = self.messages.entry(key.to_owned()).or_default();
        forms.is_plural |= key != path;
        let form = if path.ends_with("_one") { &mut forms.one } else { &mut forms.other };
        *form = Some(text.to_owned());
    }

    pub fn entry(&self, key: &str) -> Result<Entry<'_>, String> {
        let found = self.messages.iter().enumerate().find(|(_, (known, _))| *known == key);
        let (number, (_, forms)) =
            found.ok_or_else(|| format!("{} has no text {key}", self.path.display()))?;
        let Some(other) = forms.other.as_deref().filter(|_| forms.is_plural == forms.one.is_some()) else {
            return Err(format!("a plural needs both {key}_one and {key}_other"));
        };
        let owner = self.path.ancestors().nth(2).and_then(Path::file_name);
        Ok(Entry {
            id: format!("{}#{number};", owner.unwrap_or_default().display()),
            one: forms.one.as_deref().map(Template::parse).transpose()?,
            other: Template::parse(other)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn texts_are_numbered_by_their_sorted_keys_and_a_plural_counts_once() {
        let texts = json!({ "b_other": "Bs", "b_one": "B", "c": "C", "a_z": "Z", "a": { "y": "Y" } });
        let catalogue = Catalogue::new("games/nim/locales/en.json".into(), &texts);
        let entries = ["a.y", "a_z", "b", "c"].map(|key| catalogue.entry(key).unwrap());
        assert_eq!(entries.map(|entry| entry.id), ["nim#0;", "nim#1;", "nim#2;", "nim#3;"]);
    }
}
