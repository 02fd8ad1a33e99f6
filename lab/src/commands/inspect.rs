//! The commands that play no games: `validate` and `show`.

use match3::{Game, Status};
use serde_json::json;

use super::{heading, readable_levels};
use crate::args::{Paths, Show};
use crate::files;
use crate::report::Report;

pub fn validate(input: &Paths, report: &mut Report) {
    for file in files::load(&input.paths) {
        if let Some(path) = file.as_ref().map_or_else(|failure| failure.path(), |file| Some(&file.path)) {
            report.line(format_args!("{:<4}  {}", if file.is_ok() { "ok" } else { "FAIL" }, path.display()));
            report.result(path, json!({ "ok": file.is_ok() }));
        }
        if let Err(failure) = file {
            report.fail(&failure);
        }
    }
}

pub fn show(args: &Show, report: &mut Report) {
    for file in readable_levels(&args.input, report) {
        let game = Game::new(&file.level, args.seed);
        let (start, moves) = (game.snapshot(), game.legal_moves());
        let goals: Vec<String> = file.level.goals().iter().map(ToString::to_string).collect();
        report.line(heading(&file));
        report.line(format_args!("goals: {}", goals.join(", ")));

        let tokens: Vec<String> = start.board.cells().map(|(_, cell)| cell.to_string()).collect();
        let widest = tokens.iter().map(String::len).max().unwrap_or(0);
        for row in tokens.chunks(start.board.width().into()) {
            report.line(row.iter().map(|token| format!("{token:<widest$} ")).collect::<String>().trim_end());
        }

        let note = match (start.status, game.shuffles()) {
            (Status::Lost, _) => ", even after shuffling, so the game is lost",
            (_, 1..) => " after a shuffle",
            _ => "",
        };
        let plural = if moves.len() == 1 { "" } else { "s" };
        report.line(format_args!("seed {}: {} legal move{plural}{note}", args.seed, moves.len()));
        let name = file.level.name();
        report.result(
            &file.path,
            json!({ "name": name, "seed": args.seed, "start": start, "legal_moves": moves }),
        );
    }
}
