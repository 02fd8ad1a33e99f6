//! The commands that change a level to bring it into its band: `tune` and `evolve`.

use std::convert::Infallible;
use std::path::Path;

use match3::{EvolveStep, Level, Tester, WinRange};
use pollster::block_on;
use serde_json::{Value, json};
use similar::TextDiff;

use super::{heading, percent, readable_levels};
use crate::args::{Evolve, Search};
use crate::failure::Failure;
use crate::files::LevelFile;
use crate::report::Report;
use crate::runner::measure;

pub fn tune(args: &Search, report: &mut Report) -> Result<(), Failure> {
    let bot = args.games.tester()?;
    for file in readable_levels(&args.input, report) {
        let range = announce(&file, args, report);
        let Ok(tuning) = block_on(match3::tune(&file.level, range, async |level| {
            let rate = win_rate(&file, level, bot, args);
            report.line(format_args!("  {:>3} moves  {:>6}", level.moves(), percent(rate)));
            Ok::<_, Infallible>(rate)
        }));

        let before = file.level.moves();
        let mut written = false;
        match tuning.moves {
            Ok(moves) if moves == before => report.line(format_args!("  {moves} moves already fit")),
            Ok(moves) => {
                report.line(format_args!("  {moves} moves fit, in place of {before}"));
                written = save(&file, &file.level.with_moves(moves), args.write, None, report);
            }
            Err(failure) => {
                report
                    .line(format_args!("  no budget fits: {failure}; `m3lab evolve` can change the layout"));
                report.off_band();
            }
        }
        let steps = tuning.measured.iter().map(|(moves, rate)| json!({ "moves": moves, "win_rate": rate }));
        let fields = json!({
            "ok": tuning.moves.is_ok(),
            "band": range,
            "moves_before": before,
            "moves": tuning.moves.ok(),
            "failure": tuning.moves.err(),
            "steps": steps.collect::<Value>(),
            "written": written,
        });
        report.result(&file.path, fields);
    }
    Ok(())
}

pub fn evolve(Evolve { search: args, out }: &Evolve, report: &mut Report) -> Result<(), Failure> {
    let bot = args.games.tester()?;
    let levels = readable_levels(&args.input, report);
    if out.is_some() && levels.len() > 1 {
        return Err(Failure::Usage(format!("--out takes one level, and there are {}", levels.len())));
    }
    for file in levels {
        let range = announce(&file, args, report);
        let measure = async |level: &Level| Ok::<_, Infallible>(win_rate(&file, level, bot, args));
        let Ok(evolution) = block_on(match3::evolve(&file.level, range, args.games.seed, measure));

        report.line(format_args!("  {:>6}  at the start", percent(evolution.win_rate_before)));
        for step in &evolution.steps {
            let fate = if step.kept { "kept" } else { "undone" };
            report.line(format_args!("  {:>6}  {fate:<6}  {}", percent(step.win_rate), step.mutation));
        }
        let text = evolution.level.rewrite(&file.text);
        let name = file.path.to_string_lossy();
        for line in
            TextDiff::from_lines(&file.text, &text).unified_diff().header(&name, &name).to_string().lines()
        {
            report.line(line.replace('\r', "\n"));
        }
        let place = if evolution.in_band { "in" } else { "still outside" };
        report.line(format_args!("  {} is {place} {range}", percent(evolution.win_rate)));

        if !evolution.in_band {
            report.off_band();
        }
        let worth_saving = out.is_some() || (evolution.in_band && evolution.level != file.level);
        let written = worth_saving && save(&file, &evolution.level, args.write, out.as_deref(), report);
        let steps = evolution.steps.iter().map(|EvolveStep { mutation, win_rate, kept }| {
            json!({ "change": mutation.to_string(), "win_rate": win_rate, "kept": kept })
        });
        let fields = json!({
            "ok": evolution.in_band,
            "band": range,
            "win_rate_before": evolution.win_rate_before,
            "win_rate": evolution.win_rate,
            "steps": steps.collect::<Value>(),
            "text": text,
            "written": written,
        });
        report.result(&file.path, fields);
    }
    Ok(())
}

/// Opens a level's part of the output, and returns the win rates to aim for.
fn announce(file: &LevelFile, args: &Search, report: &mut Report) -> WinRange {
    let range = args.band.unwrap_or_else(|| WinRange::of(&file.level));
    report.line(format_args!("{}; aiming for {range} over {} games", heading(file), args.games.runs));
    range
}

fn win_rate(file: &LevelFile, level: &Level, bot: Tester, args: &Search) -> f64 {
    measure(&file.id(), level, bot, &args.games).totals.win_rate()
}

/// Saves a changed level where the options say, and returns whether a file was written.
fn save(file: &LevelFile, level: &Level, in_place: bool, out: Option<&Path>, report: &mut Report) -> bool {
    let outcome = match out {
        Some(path) => file.save_as(level, path),
        None if in_place => file.update(level),
        None => {
            report.line("  add --write to save this");
            return false;
        }
    };
    match &outcome {
        Ok(()) => report.line(format_args!("  wrote {}", out.unwrap_or(&file.path).display())),
        Err(failure) => report.fail(failure),
    }
    outcome.is_ok()
}
