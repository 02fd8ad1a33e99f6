//! A win rate, set against a level's band.

use std::cmp::Ordering;

use catalogue::t;
use kit::format;
use match3::{Band, Totals, WinRange};
use yew::prelude::*;

/// `62.5%`, rounded as `m3lab` rounds it.
pub fn percent(rate: f64) -> String {
    format::percent(rate, 1)
}

/// `± 1.5`
pub fn error(totals: &Totals) -> String {
    t!("figure.error", number = format::decimal(100.0 * totals.win_rate_error(), 1))
}

/// `40–70%`
pub fn range(low: f64, high: f64) -> String {
    t!("report.range", low = format::decimal(100.0 * low, 0), high = format::decimal(100.0 * high, 0))
}

pub fn band_range(WinRange { low, high }: WinRange) -> String {
    range(low, high)
}

pub fn badge(band: Option<Band>, rate: f64) -> Html {
    let (class, text) = match band.map(|band| WinRange::from(band).place(rate)) {
        Some(Ordering::Equal) => ("badge good", t!("verdict.in_band")),
        Some(Ordering::Less) => ("badge bad", t!("verdict.too_hard")),
        Some(Ordering::Greater) => ("badge bad", t!("verdict.too_easy")),
        None => ("badge", t!("verdict.no_band")),
    };
    html! { <span {class}>{ text }</span> }
}

/// The band's edges, for a chart's styles.
pub fn band_style(Band { low, high }: Band) -> String {
    format!("--low:{low}%;--high:{high}%")
}

/// The win rate and its error, for a chart's styles.
pub fn rate_style(totals: &Totals) -> String {
    format!("--rate:{:.1}%;--error:{:.4}", 100.0 * totals.win_rate(), totals.win_rate_error())
}
