//! The difficulty curve as CSV.

use super::Totals;
use crate::BotKind;

/// The names of the columns of [`csv_row`].
pub const CSV_HEADER: &str =
    "level,bot,runs,win_rate,win_rate_se,avg_moves_left_when_won,avg_cascades_per_move,shuffles,avg_score";

/// One row of a difficulty curve, without a line end. `level` is the file's stem.
pub fn csv_row(level: &str, bot: BotKind, totals: &Totals) -> String {
    row(level, bot.name(), totals)
}

pub(super) fn row(level: &str, bot: &str, totals: &Totals) -> String {
    format!(
        "{},{bot},{},{:.4},{:.4},{:.3},{:.3},{},{:.1}",
        csv_cell(level),
        totals.games,
        totals.win_rate(),
        totals.win_rate_error(),
        totals.mean_moves_left(),
        totals.cascades_per_move(),
        totals.shuffles,
        totals.mean_score(),
    )
}

/// Text as a cell that a spreadsheet shows as text. Some spreadsheets split on semicolons or tabs whatever
/// the quoting, so the apostrophe that defuses a formula goes after those too.
pub fn csv_cell(text: &str) -> String {
    const SEPARATORS: [char; 5] = [',', ';', '\t', '\r', '\n'];
    let defuse = |part: &str| {
        let opening = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        let is_formula = opening.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    let safe: String = text.split_inclusive(SEPARATORS).map(defuse).collect();
    if safe.contains(SEPARATORS) || safe.contains('"') {
        format!("\"{}\"", safe.replace('"', "\"\""))
    } else {
        safe
    }
}
