//! Reading level text into a draft, remembering where each value was written.

use std::num::IntErrorKind;

use super::problem::excerpt;
use super::scan::{self, Field, Line};
use super::{Band, Cause, Draft, LevelError, MAX_LEVEL_BYTES, MOVE_RANGE, Problem, Tile};
use crate::{Goal, GoalKind, MAX_SIDE, Pos};

pub(super) const DEFAULT_COLORS: u8 = 5;

/// The fields that a draft's values came from.
#[derive(Default)]
pub(super) struct Sources<'a> {
    pub moves: Option<Field<'a>>,
    pub band: Option<Field<'a>>,
    pub colors: Option<Field<'a>>,
    pub targets: Vec<Field<'a>>,
    pub grid_key: Option<Field<'a>>,
    pub tiles: Vec<Vec<Field<'a>>>,
}

/// A draft as far as it could be read.
pub(super) struct Reading<'a> {
    text: &'a str,
    pub draft: Draft,
    pub sources: Sources<'a>,
    /// Whether every line was understood, so that validating the draft would report nothing misleading.
    pub is_complete: bool,
    size: Option<[usize; 2]>,
    has_size_line: bool,
    problems: Vec<Problem>,
}

pub(super) fn read(text: &str) -> Result<Reading<'_>, LevelError> {
    if text.len() > MAX_LEVEL_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let lines: Vec<Line> = scan::lines(text).collect();
    let last = lines.iter().rfind(|line| !line.header_fields().is_empty()).ok_or(Cause::Blank)?.number;
    let mut reading = Reading {
        text,
        draft: Draft { goals: Vec::new(), grid: Vec::new(), ..Draft::default() },
        sources: Sources::default(),
        is_complete: true,
        size: None,
        has_size_line: false,
        problems: Vec::new(),
    };

    for (position, line) in lines.iter().enumerate() {
        let Some((&key, values)) = line.header_fields().split_first() else { continue };
        if let Err(cause) = reading.read_header(key, values) {
            reading.reject(line.number, None, cause);
        }
        if reading.sources.grid_key.is_some() {
            reading.read_grid(line.number, &lines[position + 1..]);
            return Ok(reading);
        }
        if key.text.parse::<Tile>().is_ok() {
            // The rows have begun without their key. Saying so once is enough.
            return Ok(reading);
        }
    }
    reading.reject(last, None, Cause::NoGrid);
    Ok(reading)
}

impl<'a> Reading<'a> {
    /// The draft, if nothing has been reported.
    pub fn finish(mut self) -> Result<Draft, LevelError> {
        if self.problems.is_empty() {
            return Ok(self.draft);
        }
        let lines: Vec<&str> = scan::raw_lines(self.text).map(|(_, line)| line.trim()).collect();
        self.problems.sort_by_key(|problem| problem.line);
        for problem in &mut self.problems {
            problem.text = lines.get(problem.line - 1).map(|line| excerpt(line)).unwrap_or_default();
        }
        Err(LevelError { problems: self.problems })
    }

    pub fn report(&mut self, line: usize, cell: Option<Pos>, cause: Cause) {
        self.problems.push(Problem { line, text: String::new(), cell, cause });
    }

    /// Reports something that leaves a gap in the draft.
    fn reject(&mut self, line: usize, cell: Option<Pos>, cause: Cause) {
        self.is_complete = false;
        self.report(line, cell, cause);
    }

    /// A number in the draft's type. One that does not fit is reported, and a valid `stand_in` takes its place.
    fn fit<T: TryFrom<i64>>(&mut self, field: Field, stand_in: T, cause: Cause) -> Result<T, Cause> {
        Ok(T::try_from(number(field.text)?).unwrap_or_else(|_| {
            self.report(field.line, None, cause);
            stand_in
        }))
    }

    fn read_header(&mut self, key: Field<'a>, values: &[Field<'a>]) -> Result<(), Cause> {
        match key.text.to_ascii_lowercase().as_str() {
            "name" => {
                let span = scan::span(values).unwrap_or_default();
                self.draft.name = scan::plain_name(&self.text[span]);
            }
            "size" => {
                self.has_size_line = true;
                let [width, height] = exactly(values, "size W H")?;
                let sides = [number(width.text)?, number(height.text)?];
                let is_valid = sides.iter().all(|side| (1..=MAX_SIDE.into()).contains(side));
                self.size = is_valid.then(|| sides.map(|side| side as usize));
                // A later line replaces this one, problem and all.
                self.problems.retain(|problem| problem.cause != Cause::SizeRange);
                if !is_valid {
                    self.report(key.line, None, Cause::SizeRange);
                }
            }
            "moves" => {
                self.sources.moves = Some(key);
                let [moves] = exactly(values, "moves N")?;
                self.sources.moves = Some(moves);
                self.draft.moves = self.fit(moves, *MOVE_RANGE.start(), Cause::MoveRange)?;
            }
            "colors" | "colours" | "color" | "colour" => {
                let [colors] = exactly(values, "colors N")?;
                self.sources.colors = Some(colors);
                self.draft.colors = self.fit(colors, crate::MAX_COLORS, Cause::ColorRange)?;
            }
            "band" => self.read_band(values)?,
            "goal" => self.read_goal(values)?,
            "grid" => {
                self.sources.grid_key = Some(key);
                exactly::<0>(values, "grid")?;
            }
            _ if key.text.parse::<Tile>().is_ok() => return Err(Cause::NoGrid),
            _ => return Err(Cause::UnknownKey(excerpt(key.text))),
        }
        Ok(())
    }

    fn read_band(&mut self, values: &[Field<'a>]) -> Result<(), Cause> {
        let values: Vec<Field> = values.iter().copied().filter(|field| field.text != "%").collect();
        let [low, high] = exactly(&values, "band LOW HIGH")?
            .map(|field| Field { text: field.text.strip_suffix('%').unwrap_or(field.text), ..field });
        self.sources.band = Some(low);
        let band =
            Band { low: self.fit(low, 0, Cause::BandRange)?, high: self.fit(high, 100, Cause::BandRange)? };
        self.draft.band = (band != Band { low: 0, high: 0 }).then_some(band);
        Ok(())
    }

    fn read_goal(&mut self, values: &[Field<'a>]) -> Result<(), Cause> {
        let (word, values) = values.split_first().ok_or(Cause::FieldCount("goal KIND N"))?;
        let (kind, form) = match word.text.to_ascii_lowercase().as_str() {
            "color" | "colour" | "colors" | "colours" => (GoalKind::Color, "goal color C N"),
            "grass" => (GoalKind::Grass, "goal grass N"),
            "ice" => (GoalKind::Ice, "goal ice N"),
            "box" => (GoalKind::Box, "goal box N"),
            _ => return Err(Cause::UnknownGoal(excerpt(word.text))),
        };
        let (color, target) = if kind == GoalKind::Color {
            let [color, target] = exactly(values, form)?;
            (Some(self.fit(color, 0, Cause::NoSuchColor(number(color.text)?))?), target)
        } else {
            (None, exactly::<1>(values, form)?[0])
        };
        let goal = Goal { kind, color, target: self.fit(target, 1, Cause::TargetRange)? };
        self.draft.goals.push(goal);
        self.sources.targets.push(target);
        Ok(())
    }

    fn read_grid(&mut self, key_line: usize, lines: &[Line<'a>]) {
        if !self.has_size_line {
            self.reject(key_line, None, Cause::NoSize);
        }
        if self.sources.moves.is_none() {
            self.report(key_line, None, Cause::NoMoves);
        }

        let mut rows: Vec<&[Field]> = lines.iter().map(Line::row_fields).collect();
        if let Some([width, height]) = self.size {
            let lacks_rows = rows.iter().filter(|row| !row.is_empty()).count() < height;
            for (row, line) in rows.iter_mut().zip(lines) {
                if row.len() != width && (lacks_rows || !row.is_empty()) {
                    *row = line.intended_row(width).unwrap_or(row);
                }
            }
        }
        rows.retain(|row| !row.is_empty());

        if let Some([_, height]) = self.size.filter(|&[_, height]| rows.len() != height) {
            let line = rows.get(height).or(rows.last()).map_or(key_line, |row| row[0].line);
            self.reject(line, None, Cause::RowCount { found: rows.len(), expected: height });
        }
        for row in rows {
            self.read_row(row);
        }
    }

    fn read_row(&mut self, row: &[Field<'a>]) {
        if let Some([width, _]) = self.size.filter(|&[width, _]| row.len() != width) {
            self.reject(row[0].line, None, Cause::RowWidth { found: row.len(), expected: width });
        }
        let y = self.draft.grid.len();
        let read_tile = |(x, field): (usize, &Field)| {
            field.text.parse().unwrap_or_else(|cause| {
                self.reject(field.line, position(x, y), cause);
                Tile::BARE
            })
        };
        let tiles = row.iter().enumerate().map(read_tile).collect();
        self.draft.grid.push(tiles);
        self.sources.tiles.push(row.to_vec());
    }
}

pub(super) fn position(x: usize, y: usize) -> Option<Pos> {
    Some([x.try_into().ok()?, y.try_into().ok()?])
}

fn exactly<'a, const N: usize>(values: &[Field<'a>], form: &'static str) -> Result<[Field<'a>; N], Cause> {
    values.try_into().map_err(|_| Cause::FieldCount(form))
}

/// A whole number. One too long to hold is still a number, and out of every range.
fn number(text: &str) -> Result<i64, Cause> {
    text.parse().or_else(|error: std::num::ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => Ok(i64::MAX),
        IntErrorKind::NegOverflow => Ok(i64::MIN),
        _ => Err(Cause::NotANumber(excerpt(text))),
    })
}
