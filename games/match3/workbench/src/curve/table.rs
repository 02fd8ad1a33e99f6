//! The curve's figures.

use catalogue::t;
use kit::format;
use match3::Tester;
use yew::prelude::*;

use super::plan::{Plan, Row, bot_name};
use crate::level_file::LevelFile;
use crate::verdict;

/// `links` lead to each of the plan's files in the editor.
pub fn table(plan: &Plan, rows: &[Row], links: &[AttrValue]) -> Html {
    let lines = rows.iter().map(|row| line(row, &plan.files[row.file], &links[row.file]));
    html! {
        <div class="card scrolls curve-figures" role="region" aria-label={t!("figure.table")} tabindex="0">
            <table>
                <thead>
                    <tr>
                        <th scope="col">{ t!("figure.level") }</th>
                        <th scope="col">{ t!("figure.bot") }</th>
                        <th scope="col">{ t!("figure.band") }</th>
                        <th scope="col" class="number">{ t!("figure.win_rate") }</th>
                        <th scope="col" class="number">{ t!("figure.standard_error") }</th>
                        <th scope="col" class="number">{ t!("figure.moves_left") }</th>
                        <th scope="col" class="number">{ t!("figure.cascades") }</th>
                        <th scope="col" class="number">{ t!("figure.shuffles") }</th>
                        <th scope="col" class="number">{ t!("figure.score") }</th>
                    </tr>
                </thead>
                <tbody>{ for lines }</tbody>
            </table>
        </div>
    }
}

fn line(row: &Row, file: &LevelFile, href: &AttrValue) -> Html {
    let Row { bot, totals, .. } = row;
    let band = file.level.band();
    let number = |text: String| html! { <td class="number">{ text }</td> };
    html! {
        <tr key={format!("{} {bot}", row.file)}>
            <th scope="row"><a {href}><bdi>{ file.title() }</bdi></a></th>
            <td>{ bot_name(*bot) }</td>
            <td>
                if matches!(*bot, Tester::USUAL | Tester::Fitted(_)) {
                    { verdict::badge(band, totals.win_rate()) }
                    { band.map(|band| format!(" {}", verdict::band_range(band.into()))) }
                }
            </td>
            { number(verdict::percent(totals.win_rate())) }
            { number(verdict::error(totals)) }
            { number(format::decimal(totals.mean_moves_left(), 2)) }
            { number(format::decimal(totals.cascades_per_move(), 2)) }
            { number(format::number(totals.shuffles)) }
            { number(format::decimal(totals.mean_score(), 0)) }
        </tr>
    }
}
