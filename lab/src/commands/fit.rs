//! `fit`: a bot that plays like a pack's players.

use std::io;

use match3::{ByBot, HeldOut, Plays, Weights};
use serde_json::json;

use super::percent;
use crate::args::Fit;
use crate::failure::Failure;
use crate::files;
use crate::report::Report;

pub fn fit(args: &Fit, report: &mut Report) -> Result<(), Failure> {
    if args.out.as_ref().is_some_and(|out| files::are_same(out, &args.plays)) {
        return Err(Failure::Usage("--out would overwrite the plays".to_owned()));
    }
    let plays: Plays = files::read_json(&args.plays, "an export of plays")?;
    let found = match3::fit(&plays).map_err(io::Error::other).map_err(Failure::io(&args.plays))?;

    let Weights { progress, pieces, specials_made, specials_fired, winning, depth } = found.bot.weights;
    report.line(format_args!("fitted to {} moves in {} games", found.moves, found.games));
    report.line(format_args!(
        "  progress {progress:.2}, pieces {pieces:.2}, specials made {specials_made:.2} and fired {specials_fired:.2}, \
         winning {winning:.2}, depth {depth:.2}; noise {}",
        percent(found.bot.noise)
    ));
    report.line(format_args!("{:<30}  plays  people  fitted  greedy  random", "held out"));
    for HeldOut { number, name, plays, people, bots, .. } in &found.levels {
        report.line(format_args!(
            "{number:>3} {name:<26.26} {plays:>6} {:>7}{}",
            percent(*people),
            columns(bots)
        ));
    }
    report.line(format_args!("{:<45}{}", "win rate off by, on average", columns(&found.win_rate_error)));
    report.line(format_args!("{:<45}{}", "moves predicted", columns(&found.moves_predicted)));
    report.result(&args.plays, json!(found));

    match &args.out {
        Some(path) => {
            files::write(path, format!("{:#}\n", json!(found.bot)).as_bytes())?;
            report.line(format_args!("wrote {}", path.display()));
        }
        None => report.line("add --out bot.json to save the bot"),
    }
    Ok(())
}

fn columns(ByBot { fitted, greedy, random }: &ByBot) -> String {
    [fitted, greedy, random].map(|&rate| format!("{:>8}", percent(rate))).concat()
}
