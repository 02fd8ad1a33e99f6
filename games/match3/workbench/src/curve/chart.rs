//! Win rates as bars over each level's band. Bots differ in pattern as well as in colour.

use yew::prelude::*;

use super::run::{Plan, Row};
use crate::level_file::LevelFile;
use crate::verdict;

pub fn chart(plan: &Plan, rows: &[Row], links: &[AttrValue]) -> Html {
    let column = |(index, file): (usize, &LevelFile)| {
        let rows = rows.iter().filter(|row| row.file == index);
        let rates =
            rows.clone().map(|row| format!(", {} {}", row.bot, verdict::percent(row.totals.win_rate())));
        let label = format!("Edit {}{}", file.title(), rates.collect::<String>());
        html! {
            <li>
                <a href={&links[index]} title={label.clone()} aria-label={label}>
                    <span class="plot">
                        { file.level.band().map(|band| html! { <span class="band" style={verdict::band_style(band)} /> }) }
                        for row in rows {
                            <span class={classes!("bar", row.bot.name())} style={verdict::rate_style(&row.totals)} />
                        }
                    </span>
                    <bdi>{ file.title() }</bdi>
                </a>
            </li>
        }
    };
    html! {
        <figure class="card stack">
            <figcaption class="row legend small">
                <b class="grow">{ "Win rate" }</b>
                for bot in plan.bots {
                    <span><i class={classes!("bar", bot.name())} />{ bot.name() }</span>
                }
                <span><i class="band" />{ "band for greedy" }</span>
            </figcaption>
            <div class="curve-chart">
                <div class="axis" aria-hidden="true">{ for [100, 75, 50, 25, 0].map(|mark| html! { <span>{ mark }{ "%" }</span> }) }</div>
                <ol class="bars">{ for plan.files.iter().enumerate().map(column) }</ol>
            </div>
            <p class="small muted">{ "Choose a level to edit it." }</p>
        </figure>
    }
}
