//! Win rates as bars over each level's band. Series differ in pattern as well as in colour.

use catalogue::t;
use kit::format;
use match3::Band;
use yew::prelude::*;

use crate::verdict;

/// Who played: an id for the styles, and a name.
pub type Series = (&'static str, &'static str);

pub struct Column {
    pub title: String,
    pub href: AttrValue,
    /// Says all that the column shows.
    pub label: AttrValue,
    pub band: Option<Band>,
    pub bars: Vec<Bar>,
}

pub struct Bar {
    pub series: &'static str,
    pub rate: f64,
    /// The ends of its whisker.
    pub range: [f64; 2],
}

pub fn rate_chart(legend: &[Series], columns: Vec<Column>, help: &'static str) -> Html {
    html! {
        <figure class="card stack">
            <figcaption class="row curve-legend small">
                <b class="grow">{ t!("figure.win_rate") }</b>
                for &(id, name) in legend {
                    <span key={id}><i class="curve-bar" data-bot={id} />{ name }</span>
                }
                <span><i class="curve-band" />{ t!("chart.band") }</span>
            </figcaption>
            <div class="curve-chart">
                <div class="curve-axis" aria-hidden="true">
                    for number in [100, 75, 50, 25, 0] {
                        <span key={number}>{ format::percent(f64::from(number) / 100.0, 0) }</span>
                    }
                </div>
                <ol class="curve-columns">
                    for (index, one) in columns.into_iter().enumerate() {
                        <li key={index}>{ column(one) }</li>
                    }
                </ol>
            </div>
            <p class="small muted">{ help }</p>
        </figure>
    }
}

fn column(Column { title, href, label, band, bars }: Column) -> Html {
    html! {
        <a {href} title={&label} aria-label={&label}>
            <span class="curve-plot">
                if let Some(band) = band {
                    <span class="curve-band" style={verdict::band_style(band)} />
                }
                { for bars.into_iter().map(bar) }
            </span>
            <bdi>{ title }</bdi>
        </a>
    }
}

fn bar(Bar { series, rate, range: [low, high] }: Bar) -> Html {
    let style = format!("--rate:{:.1}%;--below:{:.4};--above:{:.4}", 100.0 * rate, rate - low, high - rate);
    html! { <span key={series} class="curve-bar" data-bot={series} {style} /> }
}
