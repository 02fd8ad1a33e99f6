use catalogue::t;
use sudoku::Technique;
use yew::prelude::*;

use crate::hints::technique_name;
use crate::{paths, techniques};

/// A row for each technique that was needed, which leads to its drill. `time_on` gives its cells and their milliseconds.
pub fn pace_table(time_on: impl Fn(Technique) -> (u32, u64)) -> Html {
    let times = techniques::DRILLED.into_iter().map(|technique| (technique, time_on(technique)));
    let rows: Vec<Html> = times.filter(|(_, (cells, _))| *cells > 0).map(row).collect();
    if rows.is_empty() {
        return html! { <p class="muted">{ t!("pace.no_cells") }</p> };
    }
    html! {
        <table>
            <thead>
                <tr>
                    <th class="wide">{ t!("pace.technique") }</th>
                    <th class="number">{ t!("pace.cells") }</th>
                    <th class="number">{ t!("pace.each") }</th>
                </tr>
            </thead>
            <tbody>{ for rows }</tbody>
        </table>
    }
}

fn row((technique, (cells, total_ms)): (Technique, (u32, u64))) -> Html {
    let tenths = total_ms / u64::from(cells) / 100;
    html! {
        <tr key={technique.name()}>
            <th scope="row" class="wide"><a href={paths::drill(&techniques::id(technique))}>{ technique_name(technique) }</a></th>
            <td class="number">{ cells }</td>
            <td class="number">{ t!("pace.seconds", seconds = kit::format::decimal(tenths as f64 / 10.0, 1)) }</td>
        </tr>
    }
}
