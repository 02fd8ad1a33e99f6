//! Finding and reading a crate's catalogue.

use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::Value;

const FILE: &str = "locales/en.json";

pub struct Catalogue {
    pub path: PathBuf,
    pub texts: Value,
}

pub enum Entry<'a> {
    Single(&'a str),
    /// English's two CLDR plural forms.
    Plural {
        one: &'a str,
        other: &'a str,
    },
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
        Ok(Self { path, texts })
    }

    pub fn entry(&self, key: &str) -> Result<Entry<'_>, String> {
        if let Some(text) = self.text(key) {
            return Ok(Entry::Single(text));
        }
        match (self.text(&format!("{key}_one")), self.text(&format!("{key}_other"))) {
            (Some(one), Some(other)) => Ok(Entry::Plural { one, other }),
            (None, None) => Err(format!("{} has no text {key}", self.path.display())),
            _ => Err(format!("a plural needs both {key}_one and {key}_other")),
        }
    }

    fn text(&self, key: &str) -> Option<&str> {
        key.split('.').try_fold(&self.texts, |group, name| group.get(name))?.as_str()
    }
}
