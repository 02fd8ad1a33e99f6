//! What was still to do when players ran out of moves.

use catalogue::t;
use kit::format;
use match3::{Level, Tile};
use match3_board::{art, words};
use match3_online::packs::LevelReport;
use yew::prelude::*;

pub fn what_was_left(report: &LevelReport, level: &Level) -> Option<Html> {
    let losses = report.losses();
    let goals = level.goals().iter().zip(&report.missing).map(|(goal, &missing)| {
        html! {
            <li>
                { art::goal(goal.kind, goal.color) }
                <span class="sr-only">{ words::goal(goal.kind, goal.color) }</span>
                { t!("report.missing", missing = format::decimal(missing as f64 / losses as f64, 1), target = goal.target) }
            </li>
        }
    });
    (losses > 0).then(|| {
        html! {
            <figure class="stack tight">
                <figcaption class="small muted">{ t!("report.left_at_losses", count = losses) }</figcaption>
                <ul class="m3-goals small">{ for goals }</ul>
                { heat_map(report, level) }
            </figure>
        }
    })
}

/// `None` for a board on which nothing stood.
fn heat_map(report: &LevelReport, level: &Level) -> Option<Html> {
    let share = |count: u64| (100.0 * count as f64 / report.losses() as f64).round() as u8;
    let (hottest, &most) = report
        .standing
        .iter()
        .enumerate()
        .max_by_key(|&(_, count)| count)
        .filter(|&(_, &count)| count > 0)?;
    let width = usize::from(level.width());
    let label = t!(
        "report.heat_map",
        place = words::place([(hottest % width) as u8, (hottest / width) as u8]),
        number = share(most)
    );
    let cells = level.draft().grid.iter().flatten().zip(&report.standing).map(|(tile, &count)| {
        html! {
            <span class={classes!((*tile == Tile::Hole).then_some("hole"))} style={format!("--heat:{}%", share(count))}>
                { (count > 0).then(|| share(count)) }
            </span>
        }
    });
    Some(html! {
        <>
            <div class="report-heat" role="img" aria-label={label} style={format!("--columns:{width}")}>{ for cells }</div>
            <p class="small muted">{ t!("report.heat_help") }</p>
        </>
    })
}
