//! Level files in a zip.

use std::io::{Cursor, Read, Write};

use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{MAX_LEVEL_BYTES, is_level_file};

/// The size of the largest zip. It leaves room for pictures beside the levels.
pub const MAX_ZIP_BYTES: usize = 16 * 1024 * 1024;
const MAX_ZIPPED_LEVELS: usize = 1000;

/// Why a zip gave no levels.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadZip {
    #[error("the zip is over 16 MiB")]
    TooLarge,
    #[error("the zip has more than {MAX_ZIPPED_LEVELS} *.txt files")]
    TooMany,
    #[error("the zip has no *.txt files")]
    NoLevels,
    #[error("the zip has a password or an unusual compression; zip the files again without")]
    Unsupported,
    #[error("this is no zip, or it is damaged or cut short")]
    Damaged,
}

impl From<ZipError> for BadZip {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::Io(_) | ZipError::InvalidArchive(_) | ZipError::FileNotFound => Self::Damaged,
            _ => Self::Unsupported,
        }
    }
}

/// The path and the bytes of each level file, in byte order of the paths. A file that is too large for a level is cut
/// just past the limit, for [`decode`](super::decode) to refuse.
pub fn unzip_levels(zip: &[u8]) -> Result<Vec<(String, Vec<u8>)>, BadZip> {
    if zip.len() > MAX_ZIP_BYTES {
        return Err(BadZip::TooLarge);
    }
    let mut archive = ZipArchive::new(Cursor::new(zip))?;
    let mut files = Vec::new();
    for index in 0..archive.len() {
        let path = archive.by_index_raw(index)?.name()?.replace('\\', "/");
        if !is_level_file(&path) {
            continue;
        }
        if files.len() == MAX_ZIPPED_LEVELS {
            return Err(BadZip::TooMany);
        }
        let mut bytes = Vec::new();
        archive
            .by_index(index)?
            .take(MAX_LEVEL_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(ZipError::Io)?;
        files.push((path, bytes));
    }
    files.sort();
    if files.is_empty() { Err(BadZip::NoLevels) } else { Ok(files) }
}

/// A zip of these names and texts. `None` if two have the same name.
pub fn zip_levels<'a>(files: impl IntoIterator<Item = (String, &'a str)>) -> Option<Vec<u8>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        writer.start_file(name, SimpleFileOptions::default()).ok()?;
        writer.write_all(text.as_bytes()).ok()?;
    }
    Some(writer.finish().ok()?.into_inner())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
        zip_levels(files.iter().map(|&(name, text)| (name.to_owned(), text))).unwrap()
    }

    #[test]
    fn levels_come_out_in_order_without_what_a_file_manager_adds() {
        let zip = zipped(&[
            ("Pack/b.TXT", "second"),
            ("__MACOSX/Pack/._b.TXT", "finder"),
            ("Pack/cover.png", "picture"),
            ("Pack\\a é.txt", "first"),
        ]);
        let expected =
            [("Pack/a é.txt".to_owned(), b"first".to_vec()), ("Pack/b.TXT".to_owned(), b"second".to_vec())];
        assert_eq!(unzip_levels(&zip).unwrap(), expected);
    }

    #[test]
    fn a_zip_that_gives_no_levels_says_why() {
        let whole = zipped(&[("a.txt", "level")]);
        assert_eq!(unzip_levels(&whole[..whole.len() - 9]), Err(BadZip::Damaged));
        assert_eq!(unzip_levels(b"size 3 3"), Err(BadZip::Damaged));
        assert_eq!(unzip_levels(&zipped(&[("a.png", "")])), Err(BadZip::NoLevels));
        let many = zip_levels((0..=MAX_ZIPPED_LEVELS).map(|number| (format!("{number}.txt"), ""))).unwrap();
        assert_eq!(unzip_levels(&many), Err(BadZip::TooMany));
    }

    #[test]
    fn a_file_that_unpacks_to_megabytes_is_cut_just_past_the_limit() {
        let files = unzip_levels(&zipped(&[("a.txt", &" ".repeat(2_000_000))])).unwrap();
        assert_eq!(files[0].1.len(), MAX_LEVEL_BYTES + 1);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_damaged_zip_never_gives_other_text(at: prop::sample::Index, byte: u8) {
            let mut zip = zipped(&[("a.txt", "size 3 3")]);
            *at.get_mut(&mut zip) = byte;
            for (_, bytes) in unzip_levels(&zip).unwrap_or_default() {
                prop_assert_eq!(bytes, b"size 3 3");
            }
        }
    }
}
