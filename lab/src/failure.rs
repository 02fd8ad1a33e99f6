//! What can go wrong, and the exit codes.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use match3::LevelError;

/// How a run ends. When several apply, the last one listed wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Success,
    OffBand,
    BadFile,
    BadUsage,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(match exit {
            Exit::Success => 0,
            Exit::BadUsage => 1,
            Exit::BadFile => 2,
            Exit::OffBand => 3,
        })
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("error: {0}")]
    Usage(String),
    #[error("{}: {error}", path.display())]
    Io { path: PathBuf, error: io::Error },
    #[error("{}", error.report(&path.to_string_lossy()))]
    Level { path: PathBuf, error: LevelError },
}

impl Failure {
    pub fn io(path: &Path) -> impl Fn(io::Error) -> Self {
        |error| Self::Io { path: path.to_owned(), error }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Usage(_) => None,
            Self::Io { path, .. } | Self::Level { path, .. } => Some(path),
        }
    }

    pub fn exit(&self) -> Exit {
        if self.path().is_some() { Exit::BadFile } else { Exit::BadUsage }
    }
}
