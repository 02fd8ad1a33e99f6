//! The curve as a chart.

use catalogue::t;
use kit::format;
use yew::prelude::*;

use super::plan::{Plan, Row, bot_name};
use crate::level_file::LevelFile;
use crate::rate_chart::{Bar, Column, Series, rate_chart};
use crate::verdict;

/// `links` lead to each of the plan's files in the editor.
pub fn chart(plan: &Plan, rows: &[Row], links: &[AttrValue]) -> Html {
    let legend: Vec<Series> = plan.bots.iter().map(|&bot| (bot.name(), bot_name(bot))).collect();
    let columns = plan.files.iter().zip(links).enumerate().map(|(index, (file, link))| {
        let rows: Vec<&Row> = rows.iter().filter(|row| row.file == index).collect();
        Column {
            title: file.title().to_owned(),
            href: link.clone(),
            label: label(file, &rows).into(),
            band: file.level.band(),
            bars: rows.into_iter().map(bar).collect(),
        }
    });
    rate_chart(&legend, columns.collect(), t!("chart.help"))
}

fn bar(Row { bot, totals, .. }: &Row) -> Bar {
    let (rate, error) = (totals.win_rate(), totals.win_rate_error());
    Bar { series: bot.name(), rate, range: [rate - error, rate + error] }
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
    t!("chart.edit_measured", level, rates = format::series(rates))
}
