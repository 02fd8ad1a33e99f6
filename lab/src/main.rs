//! `m3lab`: measures and tunes the difficulty of match-3 levels.

mod args;
mod band;
mod commands;
mod failure;
mod files;
mod report;
mod runner;

use std::process::ExitCode;

use clap::Parser;

use crate::args::Cli;
use crate::failure::Exit;
use crate::report::Report;

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(message) => {
            // There is nowhere to report that the report could not be printed.
            let _ = message.print();
            return ExitCode::from(if message.use_stderr() { Exit::BadUsage } else { Exit::Success });
        }
    };
    let mut report = Report::new(cli.json);
    let outcome = runner::with_threads(cli.threads, || commands::run(&cli.command, &mut report));
    if let Err(failure) = outcome.flatten() {
        report.fail(&failure);
    }
    report.finish().into()
}
