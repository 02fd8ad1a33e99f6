//! The curve's figures.

use match3::{BotKind, WinRange};
use yew::prelude::*;

use super::run::{Plan, Row};
use crate::verdict;

const NUMBER_COLUMNS: [&str; 6] = ["Win rate", "Error", "Moves left", "Cascades", "Shuffles", "Score"];

pub fn table(plan: &Plan, rows: &[Row], links: &[AttrValue]) -> Html {
    let line = |&Row { file: index, bot, ref totals, .. }: &Row| {
        let file = &plan.files[index];
        let numbers = [
            verdict::percent(totals.win_rate()),
            verdict::error(totals),
            format!("{:.2}", totals.mean_moves_left()),
            format!("{:.2}", totals.cascades_per_move()),
            totals.shuffles.to_string(),
            format!("{:.0}", totals.mean_score()),
        ];
        html! {
            <tr>
                <th scope="row">
                    <a href={&links[index]}><bdi>{ file.stem.clone() }</bdi></a>
                </th>
                <td>{ bot.name() }</td>
                <td>
                    if bot == BotKind::Greedy {
                        { verdict::badge(file.level.band(), totals.win_rate()) }
                        { file.level.band().map(|band| format!(" {}", WinRange::from(band))) }
                    }
                </td>
                { for numbers.map(|number| html! { <td class="number">{ number }</td> }) }
            </tr>
        }
    };
    html! {
        <div class="card figures" role="region" aria-label="Figures" tabindex="0">
            <table>
                <thead>
                    <tr>
                        { for ["Level", "Bot", "Band"].map(|name| html! { <th scope="col">{ name }</th> }) }
                        { for NUMBER_COLUMNS.map(|name| html! { <th scope="col" class="number">{ name }</th> }) }
                    </tr>
                </thead>
                <tbody>{ for rows.iter().map(line) }</tbody>
            </table>
        </div>
    }
}
