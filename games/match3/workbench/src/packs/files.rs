//! A pack as ordinary level files: in from files, a folder or a zip, and out as a zip.

use catalogue::t;
use kit::files::{self, download};
use match3::{BadZip, MAX_ZIP_BYTES, is_level_file, unzip_levels, zip_levels};
use web_sys::File;

use super::draft::{Entry, PackDraft};
use crate::drafts::slug;
use crate::level_file::{LevelFile, Reading, Refusal};

pub const ACCEPTED_FILES: &str = ".txt,.zip,text/plain,application/zip";

/// What files held, in the order of their names. A faulty level is an entry too, so that it can be mended in place.
#[derive(Default)]
pub struct Imported {
    pub entries: Vec<Entry>,
    pub refusals: Vec<Refusal>,
}

pub async fn import(chosen: Vec<File>) -> Imported {
    let mut named: Vec<(String, Reading)> = Vec::new();
    for file in chosen {
        if file.name().to_ascii_lowercase().ends_with(".zip") {
            named.extend(unzip(&file).await);
        } else {
            named.push((file.name(), LevelFile::read(&file).await));
        }
    }
    named.sort_by_cached_key(|(path, _)| counting_order(path));

    let mut imported = Imported::default();
    for (_, reading) in named {
        match reading {
            Ok(LevelFile { stem, text, .. }) | Err(Refusal { stem, text: Some(text), .. }) => {
                imported.entries.push(Entry::new(stem, text));
            }
            Err(refusal) => imported.refusals.push(refusal),
        }
    }
    imported
}

/// Leaves out what else a folder holds.
pub async fn import_folder(mut contents: Vec<File>) -> Imported {
    contents.retain(|file| is_level_file(&file.name()));
    if contents.is_empty() {
        return Imported { refusals: vec![Refusal::because(t!("zip.empty_folder"))], ..Imported::default() };
    }
    import(contents).await
}

async fn unzip(zip: &File) -> Vec<(String, Reading)> {
    let file = zip.name();
    let report = match files::read(zip, MAX_ZIP_BYTES + 1).await.map(|bytes| unzip_levels(&bytes)) {
        Some(Ok(levels)) => {
            let read = |(path, bytes): (String, Vec<u8>)| {
                (
                    format!("{file}/{path}"),
                    LevelFile::from_bytes(path.rsplit('/').next().unwrap_or_default(), &bytes),
                )
            };
            return levels.into_iter().map(read).collect();
        }
        Some(Err(BadZip::TooLarge | BadZip::TooMany)) => t!("zip.too_large", file),
        Some(Err(BadZip::NoLevels)) => t!("zip.no_levels", file),
        Some(Err(BadZip::Unsupported)) => t!("zip.unsupported", file),
        Some(Err(_)) => t!("zip.damaged", file),
        None => t!("file.unreadable", file),
    };
    vec![(file, Err(Refusal::because(report)))]
}

/// Sorts as a file manager does, with `level2` before `level10`.
fn counting_order(name: &str) -> Vec<String> {
    let characters: Vec<char> = name.to_lowercase().chars().collect();
    let padded = |run: &[char]| {
        let text = String::from_iter(run);
        if run[0].is_ascii_digit() { format!("{text:0>20}") } else { text }
    };
    characters.chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit()).map(padded).collect()
}

pub fn export(draft: &PackDraft) {
    let digits = draft.entries.len().to_string().len().max(2);
    let files = (1..)
        .zip(&draft.entries)
        .map(|(number, entry)| (file_name(number, digits, &entry.stem), entry.text.as_str()));
    if let Some(zip) = zip_levels(files) {
        download(&format!("{}.zip", file_stem(&draft.title)), "application/zip", &zip);
    }
}

/// For a file that is about the whole pack.
pub fn file_stem(title: &str) -> String {
    slug(title).unwrap_or_else(|| "pack".to_owned())
}

/// The number keeps the pack's order in any folder, and takes the place of one that the name began with.
fn file_name(number: usize, digits: usize, stem: &str) -> String {
    let name = stem.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start_matches(['-', '_', '.', ' ']);
    let dash = if name.is_empty() { "" } else { "-" };
    format!("{number:0digits$}{dash}{name}.txt")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_come_in_as_people_count_them() {
        let mut names = ["Level10.txt", "level2.txt", "09-b.txt", "10-a.txt", "level1.txt"];
        names.sort_by_key(|name| counting_order(name));
        assert_eq!(names, ["09-b.txt", "10-a.txt", "level1.txt", "level2.txt", "Level10.txt"]);
    }

    #[test]
    fn a_file_goes_out_under_its_place_in_the_pack() {
        assert_eq!(
            ["12-summit", "cave", "7"].map(|stem| file_name(3, 2, stem)),
            ["03-summit.txt", "03-cave.txt", "03.txt"]
        );
    }
}
