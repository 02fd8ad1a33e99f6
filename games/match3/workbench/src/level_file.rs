//! A level with its text, as it comes from a file, a link or the built-in set.

use std::rc::Rc;

use catalogue::t;
use kit::failure::Failure;
use kit::files;
use kit::task::Task;
use match3::{BuiltinLevel, Level, LevelError, MAX_LEVEL_BYTES, builtin_levels, decode};
use match3_online::Match3SettingsChange;
use protocol::{ErrorCode, GameData};
use web_sys::File;
use yew::prelude::*;

use crate::problems;

pub const ACCEPTED_FILES: &str = ".txt,text/plain";

#[derive(Clone, Debug, PartialEq)]
pub struct LevelFile {
    /// The file's name without its extension. A level from a link has none.
    pub stem: Option<String>,
    pub text: String,
    pub level: Rc<Level>,
}

/// A file or link that holds no valid level.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    /// Says why, with the name of the file and each faulty line.
    pub report: String,
    pub stem: Option<String>,
    /// What could be mended, unless it is not text at all.
    pub text: Option<String>,
}

pub type Reading = Result<LevelFile, Refusal>;

impl LevelFile {
    pub fn parse(stem: Option<&str>, text: &str) -> Result<Self, LevelError> {
        let level = Rc::new(Level::parse(text)?);
        Ok(Self { stem: stem.map(str::to_owned), text: text.to_owned(), level })
    }

    pub fn builtins() -> Vec<Self> {
        let parse = |&BuiltinLevel { id, text }| Self::parse(Some(id), text).ok();
        builtin_levels().iter().filter_map(parse).collect()
    }

    pub fn from_bytes(name: &str, bytes: &[u8]) -> Reading {
        let stem = stem_of(name);
        let refuse = |error: LevelError, text: Option<String>| Refusal {
            report: problems::file_report(name, &error),
            stem: Some(stem.to_owned()),
            text,
        };
        let (text, _) = decode(bytes).map_err(|error| refuse(error, None))?;
        Self::parse(Some(stem), &text).map_err(|error| refuse(error, Some(text)))
    }

    pub async fn read(file: &File) -> Reading {
        // One byte more than a level may have shows that the file is too large.
        match files::read(file, MAX_LEVEL_BYTES + 1).await {
            Some(bytes) => Self::from_bytes(&file.name(), &bytes),
            None => Err(Refusal::because(t!("file.unreadable", file = file.name()))),
        }
    }

    pub fn title(&self) -> &str {
        match self.level.name() {
            "" => self.stem.as_deref().unwrap_or(t!("level.untitled")),
            name => match3_board::level_name(name),
        }
    }
}

fn stem_of(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((stem, _)) if !stem.is_empty() => stem,
        _ => name,
    }
}

impl Refusal {
    /// A refusal that leaves nothing to mend.
    pub fn because(report: impl Into<String>) -> Self {
        Self { report: report.into(), stem: None, text: None }
    }
}

/// A file as the level of a tournament's round.
pub async fn bring(file: File) -> Result<GameData, Failure> {
    let read = LevelFile::read(&file)
        .await
        .map_err(|refusal| Failure::new(ErrorCode::InvalidInput, refusal.report))?;
    Ok(GameData::of(&Match3SettingsChange { level_text: Some(read.text), ..Default::default() }))
}

/// A handler that reads files, and tells `onread` what each one held. Leaving the page stops it.
#[hook]
pub fn use_file_reader(onread: Callback<Vec<Reading>>) -> Callback<Vec<File>> {
    let running = use_mut_ref(Vec::<Task>::new);
    Callback::from(move |files: Vec<File>| {
        let onread = onread.clone();
        let task = Task::spawn(async move {
            let mut readings = Vec::new();
            for file in &files {
                readings.push(LevelFile::read(file).await);
            }
            onread.emit(readings);
        });
        running.borrow_mut().push(task);
    })
}

#[cfg(test)]
mod tests {
    use match3::Encoding;

    use super::*;

    const TEXT: &str = "size 3 1\nmoves 6\ngoal color 0 3\ngrid\n. . .\n";

    fn refusal(name: &str, bytes: impl AsRef<[u8]>) -> Refusal {
        LevelFile::from_bytes(name, bytes.as_ref()).unwrap_err()
    }

    #[test]
    fn a_faulty_file_is_named_with_its_line_and_can_be_mended() {
        let typo = TEXT.replace("moves 6", "moves six");
        let refused = refusal("typo.txt", &typo);
        assert_eq!(refused.report, "typo.txt:2: `six` is not a whole number\n    moves six");
        assert_eq!((refused.stem.as_deref(), refused.text), (Some("typo"), Some(typo)));
    }

    #[test]
    fn a_picture_or_a_huge_file_leaves_nothing_to_mend() {
        let picture = refusal("photo.png", [0x89, 0x50, 0x4e, 0x47, 0, 0]);
        assert!(picture.report.starts_with("photo.png:1: this is not a text file"), "{picture:?}");
        let huge = refusal("huge.txt", TEXT.to_owned() + &" ".repeat(70_000));
        assert!(huge.report.starts_with("huge.txt:1: the file is over 64 KiB"), "{huge:?}");
        assert_eq!((picture.text, huge.text), (None, None));
    }

    #[test]
    fn a_file_from_notepad_keeps_its_mark_and_line_ends() {
        let text = format!("\u{feff}name Été 雪\n{TEXT}").replace('\n', "\r\n");
        let file = LevelFile::from_bytes("Notepad.TXT", &Encoding::Utf16Le.encode(&text)).unwrap();
        assert_eq!((file.stem.as_deref(), file.title(), &file.text), (Some("Notepad"), "Été 雪", &text));
    }

    #[test]
    fn a_level_without_a_name_goes_by_its_file() {
        for (name, title) in [("a.b.txt", "a.b"), (".hidden", ".hidden"), ("bare", "bare")] {
            assert_eq!(LevelFile::from_bytes(name, TEXT.as_bytes()).unwrap().title(), title);
        }
        assert_eq!(LevelFile::parse(None, TEXT).unwrap().title(), "Untitled level");
    }
}
