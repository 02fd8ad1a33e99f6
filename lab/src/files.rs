//! Finding, reading and safely replacing files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use match3::{
    Encoding, FittedBot, Level, MAX_LEVEL_BYTES, MAX_ZIP_BYTES, decode, is_level_file, unzip_levels,
};
use serde::de::DeserializeOwned;

use crate::failure::Failure;

const MAX_JSON_BYTES: usize = 64 * 1024 * 1024;

/// A level with the file that it came from.
pub struct LevelFile {
    pub path: PathBuf,
    pub level: Level,
    pub text: String,
    encoding: Encoding,
    is_zipped: bool,
}

/// Every level that the paths name, each read or with the reason that it could not be.
pub fn load(paths: &[PathBuf]) -> Vec<Result<LevelFile, Failure>> {
    let load_one = |path: &PathBuf| {
        let is_zip =
            !path.is_dir() && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
        let files = if is_zip {
            unzip(path)
        } else {
            expand(path).map(|files| files.into_iter().map(LevelFile::read).collect())
        };
        files.unwrap_or_else(|error| vec![Err(Failure::io(path)(error))])
    };
    paths.iter().flat_map(load_one).collect()
}

/// Each level is named as though the zip were a folder.
fn unzip(zip: &Path) -> io::Result<Vec<Result<LevelFile, Failure>>> {
    let files = unzip_levels(&read_bounded(zip, MAX_ZIP_BYTES)?).map_err(io::Error::other)?;
    let parse = |(name, bytes): (String, Vec<u8>)| {
        LevelFile::parse(zip.join(name.trim_start_matches('/')), &bytes, true)
    };
    Ok(files.into_iter().map(parse).collect())
}

/// A file itself, or a folder's `*.txt` files in byte order. As in a shell, hidden files are left out.
fn expand(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| {
        // Opening a named pipe would wait for ever. A broken link is kept, so that it is reported.
        let is_special = file.exists() && !file.is_file();
        is_level_file(&file.file_name().unwrap_or_default().to_string_lossy()) && !is_special
    });
    files.sort();
    if files.is_empty() { Err(io::Error::other("this folder has no *.txt files")) } else { Ok(files) }
}

/// What a level is called in tables.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

impl LevelFile {
    fn read(path: PathBuf) -> Result<Self, Failure> {
        let bytes = read_bounded(&path, MAX_LEVEL_BYTES).map_err(Failure::io(&path))?;
        Self::parse(path, &bytes, false)
    }

    fn parse(path: PathBuf, bytes: &[u8], is_zipped: bool) -> Result<Self, Failure> {
        match decode(bytes).and_then(|(text, encoding)| Ok((Level::parse(&text)?, text, encoding))) {
            Ok((level, text, encoding)) => Ok(Self { path, level, text, encoding, is_zipped }),
            Err(error) => Err(Failure::Level { path, error }),
        }
    }

    pub fn id(&self) -> String {
        stem(&self.path)
    }

    /// Saves a changed level over this file, unless someone else has changed the file since it was read.
    pub fn update(&self, level: &Level) -> Result<(), Failure> {
        let fail = Failure::io(&self.path);
        if self.is_zipped {
            return Err(fail(io::Error::other("not written, because it is in a zip; unpack that first")));
        }
        if !self.path.is_file()
            || read_bounded(&self.path, MAX_LEVEL_BYTES).map_err(&fail)? != self.encoding.encode(&self.text)
        {
            return Err(fail(io::Error::other(
                "not written, because it no longer holds the level that was read",
            )));
        }
        self.save_as(level, &self.path)
    }

    /// Saves a changed level with this file's comments, encoding and line ends.
    pub fn save_as(&self, level: &Level, path: &Path) -> Result<(), Failure> {
        write(path, &self.encoding.encode(&level.rewrite(&self.text)))
    }

    /// Whether `path` is this file, or the zip that holds it.
    pub fn is_at(&self, path: &Path) -> bool {
        self.path.ancestors().find(|own| own.is_file()).is_some_and(|own| are_same(own, path))
    }
}

pub fn are_same(one: &Path, other: &Path) -> bool {
    fs::canonicalize(one).is_ok_and(|one| fs::canonicalize(other).is_ok_and(|other| one == other))
}

/// `what` completes "this is not ...".
pub fn read_json<T: DeserializeOwned>(path: &Path, what: &str) -> Result<T, Failure> {
    let read = || {
        let bytes = read_bounded(path, MAX_JSON_BYTES)?;
        if bytes.len() > MAX_JSON_BYTES {
            return Err(io::Error::other("the file is over 64 MiB"));
        }
        let text = str::from_utf8(&bytes)
            .map_err(|_| io::Error::other("this is not text in UTF-8; save it as that"))?;
        serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|error| io::Error::other(format!("this is not {what}: {error}")))
    };
    read().map_err(Failure::io(path))
}

pub fn read_bot(path: &Path) -> Result<FittedBot, Failure> {
    let bot: FittedBot = read_json(path, "a bot from `m3lab fit`")?;
    let unsound = || io::Error::other("the noise must be from 0 to 1, and each weight from -1000 to 1000");
    if bot.is_sound() { Ok(bot) } else { Err(Failure::io(path)(unsound())) }
}

/// Reads just enough to tell that a file is too large.
fn read_bounded(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a file so that it is never seen half written. A reader that has gone away is no failure.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    match replace(path, bytes) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Failure::io(path)(error)),
        _ => Ok(()),
    }
}

/// Renames a finished copy over the file. A link is followed, and permissions are respected and kept.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (path, permissions) = match File::options().append(true).open(path) {
        // A pipe or a device cannot be replaced, only written to.
        Ok(mut stream) if !stream.metadata()?.is_file() => return stream.write_all(bytes),
        Ok(file) => (fs::canonicalize(path)?, Some(file.metadata()?.permissions())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => (std::path::absolute(path)?, None),
        Err(error) => return Err(error),
    };
    // Created like any new file, and so not private as temporary files usually are.
    let folder = path.parent().unwrap_or(&path);
    let mut copy = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    if let Some(permissions) = permissions {
        copy.as_file().set_permissions(permissions)?;
    }
    copy.write_all(bytes)?;
    copy.as_file().sync_all()?;
    copy.persist(&path).map(drop).map_err(|failure| failure.error)
}
