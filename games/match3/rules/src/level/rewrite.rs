//! Saving a changed level into the text it came from.

use std::fmt::Display;
use std::ops::Range;

use super::draft::row_text;
use super::parse::{self, Reading};
use super::scan::{self, Field, Line};
use super::{Draft, Level};
use crate::Goal;

impl Draft {
    /// This draft's text, made by changing as little of `original` as possible, so that comments, spacing
    /// and line ends stay. If `original` cannot be read or made to say this draft, the text is written afresh.
    pub fn rewrite(&self, original: &str) -> String {
        let line_end = ["\r\n", "\r"].into_iter().find(|end| original.contains(end)).unwrap_or("\n");
        let fresh = self.to_string();
        let edited = parse::read(original)
            .ok()
            .and_then(|old| self.edit(&old, Editor { original, line_end, edits: Vec::new() }));
        edited
            .filter(|text| Self::parse(text).is_ok_and(|draft| draft.to_string() == fresh))
            .unwrap_or_else(|| fresh.replace('\n', line_end))
    }

    fn edit(&self, Reading { draft: old, sources, .. }: &Reading, mut editor: Editor) -> Option<String> {
        let grid_start = sources.grid_key?.start;
        let lines: Vec<Line> =
            scan::lines(editor.original).take_while(|line| line.fields[0].start < grid_start).collect();
        let keyed = |key: &'static str| {
            lines
                .iter()
                .filter(move |line| line.fields[0].text.eq_ignore_ascii_case(key))
                .map(Line::header_fields)
        };

        let first_setting = lines.iter().find_map(|line| line.header_fields().first())?.start;
        for (key, [before, after]) in [
            ("name", [old, self].map(Self::name_line)),
            ("size", [old, self].map(|draft| Some(draft.size_line()))),
            ("band", [old, self].map(Self::band_line)),
        ] {
            if before != after {
                let place = if key == "name" { first_setting } else { grid_start };
                editor.set_line(keyed(key).next_back(), after, place);
            }
        }
        editor.set_value(&sources.moves?, old.moves, self.moves);
        match sources.colors {
            Some(source) => editor.set_value(&source, old.colors, self.colors),
            None => editor.set_line(
                None,
                (old.colors != self.colors).then(|| format!("colors {}", self.colors)),
                grid_start,
            ),
        }

        for index in 0..old.goals.len().max(self.goals.len()) {
            match (old.goals.get(index), self.goals.get(index)) {
                (Some(before), Some(&after)) if *before == (Goal { target: before.target, ..after }) => {
                    editor.set_value(&sources.targets[index], before.target, after.target);
                }
                (_, after) => editor.set_line(
                    keyed("goal").nth(index),
                    after.map(|goal| format!("goal {goal}")),
                    grid_start,
                ),
            }
        }

        for y in 0..old.height().max(self.height()) {
            match (old.grid.get(y), self.grid.get(y)) {
                (Some(before), Some(after)) if before.len() == after.len() => {
                    for (source, (before, after)) in sources.tiles[y].iter().zip(before.iter().zip(after)) {
                        editor.set_value(source, before, after);
                    }
                }
                (_, after) => {
                    let source = sources.tiles.get(y).map(Vec::as_slice);
                    editor.set_line(source, after.map(|row| row_text(row)), editor.original.len());
                }
            }
        }
        Some(editor.finish())
    }
}

impl Level {
    /// See [`Draft::rewrite`].
    pub fn rewrite(&self, original: &str) -> String {
        self.0.rewrite(original)
    }
}

/// Changes to a text, collected and then made all at once so that their positions hold.
struct Editor<'a> {
    original: &'a str,
    line_end: &'a str,
    edits: Vec<(Range<usize>, String)>,
}

impl Editor<'_> {
    fn set_value<T: PartialEq + Display>(&mut self, source: &Field, before: T, after: T) {
        if before != after {
            self.edits.push((source.span(), after.to_string()));
        }
    }

    /// Replaces or removes the fields of a line, leaving its comment. With no such line, adds one at `place`.
    fn set_line(&mut self, source: Option<&[Field]>, content: Option<String>, place: usize) {
        let (original, line_end) = (self.original, self.line_end);
        let lacks_line_end = place == original.len() && !original.ends_with(['\r', '\n']);
        match (source.and_then(scan::span), content) {
            (Some(span), Some(content)) => self.edits.push((span, content)),
            (Some(span), None) => {
                let rest = original[span.end..].trim_start_matches([' ', '\t']);
                let end = original.len() - rest.strip_prefix(line_end).unwrap_or(rest).len();
                self.edits.push((span.start..end, String::new()));
            }
            (None, Some(content)) if lacks_line_end => {
                self.edits.push((place..place, format!("{line_end}{content}")))
            }
            (None, Some(content)) => self.edits.push((place..place, content + line_end)),
            (None, None) => {}
        }
    }

    fn finish(mut self) -> String {
        self.edits.sort_by_key(|(span, _)| span.start);
        let mut text = self.original.to_owned();
        for (span, replacement) in self.edits.into_iter().rev() {
            text.replace_range(span, &replacement);
        }
        text
    }
}
