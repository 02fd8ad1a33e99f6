//! The commands. Each runs on every level that could be read, after the others have been named.

mod adjust;
mod fit;
mod inspect;
mod measure;

use crate::args::{Command, Paths};
use crate::failure::Failure;
use crate::files::{self, LevelFile};
use crate::report::Report;

pub fn run(command: &Command, report: &mut Report) -> Result<(), Failure> {
    match command {
        Command::Validate(input) => inspect::validate(input, report),
        Command::Show(args) => inspect::show(args, report),
        Command::Sim(args) => measure::sim(args, report)?,
        Command::Curve(args) => measure::curve(args, report)?,
        Command::Check(args) => measure::check(args, report)?,
        Command::Tune(args) => adjust::tune(&args.search, report)?,
        Command::Evolve(args) => adjust::evolve(args, report)?,
        Command::Fit(args) => fit::fit(args, report)?,
    }
    Ok(())
}

fn readable_levels(input: &Paths, report: &mut Report) -> Vec<LevelFile> {
    files::load(&input.paths)
        .into_iter()
        .filter_map(|file| file.map_err(|failure| report.fail(&failure)).ok())
        .collect()
}

/// The line that opens a level's part of the output.
fn heading(file: &LevelFile) -> String {
    let level = &file.level;
    let name = if level.name().is_empty() { String::new() } else { format!(" \"{}\"", level.name()) };
    let (width, height, colors) = (level.width(), level.height(), level.draft().colors);
    format!("{}{name}: {width}x{height}, {colors} colors, {} moves", file.id(), level.moves())
}

fn percent(rate: f64) -> String {
    format!("{:.1}%", 100.0 * rate)
}
