//! Everything that is printed, as text or as one JSON document, and the exit code that it adds up to.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use match3::Problem;
use serde_json::{Value, json};

use crate::failure::{Exit, Failure};
use crate::files::stem;

/// Rises when a field of the JSON document changes its meaning or goes away.
const JSON_VERSION: u32 = 1;

pub struct Report {
    as_json: bool,
    results: Vec<Value>,
    errors: Vec<Value>,
    exit: Exit,
    is_closed: bool,
}

impl Report {
    pub fn new(as_json: bool) -> Self {
        Self { as_json, results: Vec::new(), errors: Vec::new(), exit: Exit::Success, is_closed: false }
    }

    /// A line of the text form.
    pub fn line(&mut self, line: impl Display) {
        if !self.as_json {
            self.print(&printable(line));
        }
    }

    /// A result in the JSON form: an object, to which the level's file and stem are added.
    pub fn result(&mut self, path: &Path, mut fields: Value) {
        if self.as_json {
            fields["level"] = stem(path).into();
            fields["file"] = path.to_string_lossy().into();
            self.results.push(fields);
        }
    }

    pub fn off_band(&mut self) {
        self.exit = self.exit.max(Exit::OffBand);
    }

    /// Tells of a failure on standard error, and in the JSON form.
    pub fn fail(&mut self, failure: &Failure) {
        self.exit = self.exit.max(failure.exit());
        // If standard error is gone too, the exit code still tells.
        let _ = writeln!(io::stderr(), "{}", printable(failure));
        let file = failure.path().map(Path::to_string_lossy);
        match failure {
            Failure::Level { error, .. } => self.errors.extend(error.problems.iter().map(|problem| {
                let Problem { line, text, cause, .. } = problem;
                json!({ "file": file, "line": line, "text": text, "message": cause.to_string() })
            })),
            Failure::Io { error, .. } => {
                self.errors.push(json!({ "file": file, "message": error.to_string() }))
            }
            Failure::Usage(message) => self.errors.push(json!({ "message": message })),
        }
    }

    /// Whether nobody is reading any more, so that work done only to be printed can stop.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn finish(mut self) -> Exit {
        if self.as_json {
            let document = json!({ "version": JSON_VERSION, "results": self.results, "errors": self.errors });
            self.print(&format!("{document:#}"));
        }
        self.exit
    }

    fn print(&mut self, text: &str) {
        if self.is_closed {
            return;
        }
        if let Err(error) = writeln!(io::stdout(), "{text}") {
            self.is_closed = true;
            if error.kind() != io::ErrorKind::BrokenPipe {
                self.fail(&Failure::io(Path::new("standard output"))(error));
            }
        }
    }
}

/// File names and comments are other people's text, and must not steer the terminal.
pub fn printable(text: impl Display) -> String {
    text.to_string().replace(|c: char| c.is_control() && c != '\n' && c != '\t', "?")
}
