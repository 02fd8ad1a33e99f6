//! The standings, for a spreadsheet.

use protocol::{Tournament, TournamentStanding};

use crate::failure::{Failure, Fallible};

/// Without it, Excel takes the file for an old encoding and garbles accents.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

pub fn results_csv(tournament: &Tournament) -> Fallible<String> {
    let first = tournament.standings.first();
    let tie_break =
        if first.is_some_and(|standing| standing.margin.is_some()) { "margin" } else { "seconds" };
    let rounds =
        first.into_iter().flat_map(|standing| &standing.scores).map(|score| format!("round_{}", score.round));
    let header =
        ["place", "name", "points", tie_break].map(str::to_owned).into_iter().chain(rounds).collect();

    let fault = |error: csv::Error| Failure::Fault(error.to_string());
    let mut bytes = Vec::from(BYTE_ORDER_MARK);
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
    for record in [header].into_iter().chain(tournament.standings.iter().map(row)) {
        writer.write_record(record).map_err(fault)?;
    }
    drop(writer);
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn row(standing: &TournamentStanding) -> Vec<String> {
    let seconds = || (standing.time_ms.unwrap_or(0) as f64 / 1000.0).to_string();
    let tie_break = standing.margin.map_or_else(seconds, |margin| margin.to_string());
    let totals =
        [standing.place.to_string(), as_text(&standing.name), standing.points.to_string(), tie_break];
    totals.into_iter().chain(standing.scores.iter().map(|score| score.points.to_string())).collect()
}

/// A leading apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date.
fn as_text(name: &str) -> String {
    let is_formula = name.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula || name.starts_with(char::is_numeric) { format!("'{name}") } else { name.to_owned() }
}
