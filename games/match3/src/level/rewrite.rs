//! Saving a changed level into the text it came from.

use std::ops::Range;

use super::scan::Field;
use super::{Draft, Level, parse};

impl Draft {
    /// This draft's text, made by changing as little of `original` as possible. Changes to the moves, the
    /// colours, goal targets and tiles keep all comments, spacing and line ends. After any other change the
    /// text is written afresh.
    pub fn rewrite(&self, original: &str) -> String {
        self.edit(original)
            .filter(|text| Self::parse(text).as_ref() == Ok(self))
            .unwrap_or_else(|| self.to_string())
    }

    fn edit(&self, original: &str) -> Option<String> {
        let parse::Reading { draft: old, sources, .. } = parse::read(original).ok()?;
        let mut edits: Vec<(Range<usize>, String)> = Vec::new();
        let mut replace = |source: &Field, old: &dyn ToString, new: &dyn ToString| {
            if old.to_string() != new.to_string() {
                edits.push((source.span(), new.to_string()));
            }
        };

        replace(&sources.moves?, &old.moves, &self.moves);
        for (source, (old, new)) in sources.targets.iter().zip(old.goals.iter().zip(&self.goals)) {
            replace(source, &old.target, &new.target);
        }
        let tiles = old.grid.iter().flatten().zip(self.grid.iter().flatten());
        for (source, (old, new)) in sources.tiles.iter().flatten().zip(tiles) {
            replace(source, old, new);
        }
        match sources.colors {
            Some(source) => replace(&source, &old.colors, &self.colors),
            None if old.colors != self.colors => {
                let line_end = ["\r\n", "\r"].into_iter().find(|end| original.contains(end)).unwrap_or("\n");
                let start = sources.grid_key?.start;
                edits.push((start..start, format!("colors {}{line_end}", self.colors)));
            }
            None => {}
        }

        edits.sort_by_key(|(span, _)| span.start);
        let mut text = original.to_owned();
        for (span, replacement) in edits.into_iter().rev() {
            text.replace_range(span, &replacement);
        }
        Some(text)
    }
}

impl Level {
    /// See [`Draft::rewrite`].
    pub fn rewrite(&self, original: &str) -> String {
        self.0.rewrite(original)
    }
}
