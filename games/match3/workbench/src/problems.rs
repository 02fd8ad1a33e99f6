//! What is wrong with a level, in words from the catalogue.

use catalogue::t;
use match3::{Cause, LevelError, Problem};

/// A file that is no level at all has a problem on every line, and the first few say enough.
const MOST_LISTED: usize = 20;

/// The problems as `m3lab` prints them: `file:line: cause`, with the line itself underneath.
pub fn file_report(file: &str, error: &LevelError) -> String {
    list(error, |problem| {
        let heading = t!("problem.in_file", file, line = problem.line, cause = cause(&problem.cause));
        if problem.text.is_empty() { heading } else { format!("{heading}\n    {}", problem.text) }
    })
}

/// The problems of a level that has no file, each as [`on_line`] has it.
pub fn report(error: &LevelError) -> String {
    list(error, on_line)
}

pub fn on_line(problem: &Problem) -> String {
    t!("problem.on_line", line = problem.line, cause = cause(&problem.cause))
}

fn list(error: &LevelError, describe: impl Fn(&Problem) -> String) -> String {
    let mut lines: Vec<String> = error.problems.iter().take(MOST_LISTED).map(describe).collect();
    if error.problems.len() > MOST_LISTED {
        lines.push(t!("problem.more", count = error.problems.len() - MOST_LISTED));
    }
    lines.join("\n")
}

pub fn cause(cause: &Cause) -> String {
    match cause {
        Cause::TooLarge => t!("cause.too_large").to_owned(),
        Cause::NotText => t!("cause.not_text").to_owned(),
        Cause::Blank => t!("cause.blank").to_owned(),
        Cause::UnknownKey(key) => t!("cause.unknown_key", key),
        Cause::FieldCount(form) => t!("cause.field_count", form),
        Cause::NotANumber(text) => t!("cause.not_a_number", text),
        Cause::UnknownGoal(goal) => t!("cause.unknown_goal", goal),
        Cause::NoSize => t!("cause.no_size").to_owned(),
        Cause::NoMoves => t!("cause.no_moves").to_owned(),
        Cause::NoGrid => t!("cause.no_grid").to_owned(),
        Cause::UnknownCell(cell) => t!("cause.unknown_cell", cell),
        Cause::UnknownSuffix(cell) => t!("cause.unknown_suffix", cell),
        Cause::SuffixOnSolid(cell) => t!("cause.suffix_on_solid", cell),
        Cause::RowCount { found, expected } => t!("cause.row_count", found, expected),
        Cause::RowWidth { found, expected } => t!("cause.row_width", found, expected),
        Cause::SizeRange => t!("cause.size_range").to_owned(),
        Cause::MoveRange => t!("cause.move_range").to_owned(),
        Cause::ColorRange => t!("cause.color_range").to_owned(),
        Cause::BandRange => t!("cause.band_range").to_owned(),
        Cause::NoGoal => t!("cause.no_goal").to_owned(),
        Cause::TooManyGoals => t!("cause.too_many_goals").to_owned(),
        Cause::TargetRange => t!("cause.target_range", most = u32::MAX),
        Cause::NoSuchColor(color) => t!("cause.no_such_color", color),
        Cause::IceOnEmpty => t!("cause.ice_on_empty").to_owned(),
        Cause::TooFewCells => t!("cause.too_few_cells").to_owned(),
        Cause::TargetAboveSupply { kind, target, supply } => {
            t!("cause.target_above_supply", kind = kind.name(), target, supply)
        }
        // The rules crate may add causes.
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use match3::{GoalKind, Level};

    use super::*;

    #[test]
    fn every_cause_reads_as_it_does_on_the_command_line() {
        use Cause::*;
        let typed = || "<b>".to_owned();
        let causes = [
            TooLarge,
            NotText,
            Blank,
            UnknownKey(typed()),
            FieldCount("size W H"),
            NotANumber(typed()),
            UnknownGoal(typed()),
            NoSize,
            NoMoves,
            NoGrid,
            UnknownCell(typed()),
            UnknownSuffix(typed()),
            SuffixOnSolid(typed()),
            RowCount { found: 1, expected: 2 },
            RowWidth { found: 1, expected: 2 },
            SizeRange,
            MoveRange,
            ColorRange,
            BandRange,
            NoGoal,
            TooManyGoals,
            TargetRange,
            NoSuchColor(-1),
            IceOnEmpty,
            TooFewCells,
            TargetAboveSupply { kind: GoalKind::Ice, target: 2, supply: 1 },
        ];
        for one in causes {
            assert_eq!(cause(&one), one.to_string());
        }
    }

    #[test]
    fn a_long_report_is_cut_short_as_on_the_command_line() {
        let error = Level::parse(&"nonsense\n".repeat(30)).unwrap_err();
        assert!(error.problems.len() > MOST_LISTED);
        assert_eq!(file_report("a.txt", &error), error.report("a.txt"));
        assert_eq!(report(&error), error.to_string());
    }
}
