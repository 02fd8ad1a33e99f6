//! The commands that measure levels and leave them alone: `sim`, `curve` and `check`.

use std::cmp::Ordering;

use match3::{CSV_HEADER, Tester, WinRange};
use serde_json::{Value, json};

use super::{heading, percent, readable_levels};
use crate::args::{Check, Curve, Games, Sim};
use crate::failure::Failure;
use crate::files::{self, LevelFile};
use crate::report::Report;
use crate::runner::{Measurement, measure};

pub fn sim(args: &Sim, report: &mut Report) -> Result<(), Failure> {
    let testers = args.testers()?;
    for file in readable_levels(&args.input, report) {
        report.line(heading(&file));
        for &bot in &testers {
            if report.is_closed() {
                return Ok(());
            }
            let measurement = measure(&file.id(), &file.level, bot, &args.games);
            let totals = &measurement.totals;
            let (rate, error) = (percent(totals.win_rate()), 100.0 * totals.win_rate_error());
            report
                .line(format_args!("  {bot} wins {rate} ± {error:.1} ({} of {})", totals.wins, totals.games));
            report.line(format_args!(
                "    {:.2} moves left after a win, {:.2} cascades a move, {} shuffles, mean score {:.0}",
                totals.mean_moves_left(),
                totals.cascades_per_move(),
                totals.shuffles,
                totals.mean_score(),
            ));
            for (goal, sums) in file.level.goals().iter().zip(&totals.goals) {
                let (met, done) = (percent(sums.completion_rate()), percent(sums.mean_fraction()));
                report.line(format_args!("    goal {goal}: met in {met} of games, {done} done on average"));
            }
            report.result(&file.path, figures(&file, bot, &args.games, &measurement));
        }
    }
    Ok(())
}

pub fn curve(Curve { sim: args, csv: csv_path }: &Curve, report: &mut Report) -> Result<(), Failure> {
    let testers = args.testers()?;
    let levels = readable_levels(&args.input, report);
    if let Some(path) = csv_path.as_ref().filter(|path| levels.iter().any(|file| file.is_at(path))) {
        return Err(Failure::Usage(format!("--csv would overwrite the level {}", path.display())));
    }
    if levels.is_empty() {
        return Ok(());
    }

    let width = id_width(&levels);
    let mut csv = format!("{CSV_HEADER},runs_per_second\n");
    report.line(format_args!("{:<width$}  bot       win%     ±    left    casc    shuf    runs/s", "level"));
    for (file, &bot) in levels.iter().flat_map(|file| testers.iter().map(move |bot| (file, bot))) {
        if report.is_closed() && csv_path.is_none() {
            break;
        }
        let id = file.id();
        let measurement @ Measurement { totals, runs_per_second } =
            &measure(&id, &file.level, bot, &args.games);
        report.line(format_args!(
            "{id:<width$}  {bot:<6} {:>7.1} {:>5.1} {:>7.2} {:>7.2} {:>7} {runs_per_second:>9.0}",
            100.0 * totals.win_rate(),
            100.0 * totals.win_rate_error(),
            totals.mean_moves_left(),
            totals.cascades_per_move(),
            totals.shuffles,
        ));
        report.result(&file.path, figures(file, bot, &args.games, measurement));
        csv += &format!("{},{runs_per_second:.0}\n", bot.csv_row(&id, totals));
    }
    csv_path.as_ref().map_or(Ok(()), |path| files::write(path, csv.as_bytes()))
}

pub fn check(args: &Check, report: &mut Report) -> Result<(), Failure> {
    let bot = args.games.tester()?;
    let levels = readable_levels(&args.input, report);
    let width = id_width(&levels);
    for file in levels {
        let id = file.id();
        let measurement = measure(&id, &file.level, bot, &args.games);
        let rate = measurement.totals.win_rate();
        let band = file.level.band().map(WinRange::from);
        let (verdict, comment) = match band.map(|band| (band, band.place(rate))) {
            Some((band, Ordering::Equal)) => ("in_band", format!("in {band}")),
            Some((band, Ordering::Less)) => ("too_hard", format!("under {band}: too hard")),
            Some((band, Ordering::Greater)) => ("too_easy", format!("over {band}: too easy")),
            None => ("no_band", "with no band: add a line such as `band 50 70`".to_owned()),
        };
        let ok = band.is_some_and(|band| band.contains(rate));
        if !ok {
            report.off_band();
        }
        report.line(format_args!(
            "{:<4}  {id:<width$}  {:>6} {comment}",
            if ok { "ok" } else { "FAIL" },
            percent(rate)
        ));
        let mut fields = figures(&file, bot, &args.games, &measurement);
        (fields["ok"], fields["verdict"], fields["band"]) = (ok.into(), verdict.into(), json!(band));
        report.result(&file.path, fields);
    }
    Ok(())
}

fn id_width(levels: &[LevelFile]) -> usize {
    levels.iter().map(|file| file.id().chars().count()).fold("level".len(), usize::max)
}

/// A measurement as JSON, under the names of the CSV columns.
fn figures(
    file: &LevelFile,
    bot: Tester,
    games: &Games,
    Measurement { totals, runs_per_second }: &Measurement,
) -> Value {
    let goals = file.level.goals().iter().zip(&totals.goals).map(|(goal, sums)| {
        json!({
            "kind": goal.kind,
            "color": goal.color,
            "target": goal.target,
            "completion_rate": sums.completion_rate(),
            "mean_fraction": sums.mean_fraction(),
        })
    });
    json!({
        "bot": bot.name(),
        "seed": games.seed,
        "runs": totals.games,
        "wins": totals.wins,
        "win_rate": totals.win_rate(),
        "win_rate_se": totals.win_rate_error(),
        "avg_moves_left_when_won": totals.mean_moves_left(),
        "avg_cascades_per_move": totals.cascades_per_move(),
        "shuffles": totals.shuffles,
        "avg_score": totals.mean_score(),
        "runs_per_second": runs_per_second.round(),
        "goals": goals.collect::<Value>(),
    })
}
