//! Win rates as bars over each level's band. Bots differ in pattern as well as in colour.

use catalogue::t;
use yew::prelude::*;

use super::plan::{Plan, Row, bot_name};
use crate::level_file::LevelFile;
use crate::verdict;

/// `links` lead to each of the plan's files in the editor.
pub fn chart(plan: &Plan, rows: &[Row], links: &[AttrValue]) -> Html {
    let columns = plan.files.iter().zip(links).enumerate().map(|(index, (file, link))| {
        let rows: Vec<&Row> = rows.iter().filter(|row| row.file == index).collect();
        html! { <li key={index}>{ column(file, &rows, link) }</li> }
    });
    html! {
        <figure class="card stack">
            <figcaption class="row curve-legend small">
                <b class="grow">{ t!("figure.win_rate") }</b>
                for &bot in plan.bots {
                    <span key={bot.name()}><i class="curve-bar" data-bot={bot.name()} />{ bot_name(bot) }</span>
                }
                <span><i class="curve-band" />{ t!("chart.band") }</span>
            </figcaption>
            <div class="curve-chart">
                <div class="curve-axis" aria-hidden="true">
                    for number in [100, 75, 50, 25, 0] {
                        <span key={number}>{ t!("figure.percent", number) }</span>
                    }
                </div>
                <ol class="curve-columns">{ for columns }</ol>
            </div>
            <p class="small muted">{ t!("chart.help") }</p>
        </figure>
    }
}

fn column(file: &LevelFile, rows: &[&Row], href: &AttrValue) -> Html {
    let label = AttrValue::from(label(file, rows));
    html! {
        <a {href} title={&label} aria-label={&label}>
            <span class="curve-plot">
                if let Some(band) = file.level.band() {
                    <span class="curve-band" style={verdict::band_style(band)} />
                }
                for Row { bot, totals, .. } in rows {
                    <span
                        key={bot.name()}
                        class="curve-bar"
                        data-bot={bot.name()}
                        style={verdict::rate_style(totals)}
                    />
                }
            </span>
            <bdi>{ file.title() }</bdi>
        </a>
    }
}

/// `Edit Summit, greedy 25.9%, random 0.1%`
fn label(file: &LevelFile, rows: &[&Row]) -> String {
    let level = file.title();
    if rows.is_empty() {
        return t!("chart.edit", level);
    }
    let rate = |row: &&Row| {
        t!("chart.rate", bot = bot_name(row.bot), rate = verdict::percent(row.totals.win_rate()))
    };
    let rates: Vec<String> = rows.iter().map(rate).collect();
    t!("chart.edit_measured", level, rates = rates.join(t!("list_separator")))
}
