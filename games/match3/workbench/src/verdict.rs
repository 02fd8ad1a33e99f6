//! A win rate, set against a level's band.

use std::cmp::Ordering;

use match3::{Band, Totals, WinRange};
use yew::prelude::*;

/// `62.5%`, rounded as `m3lab` rounds it.
pub fn percent(rate: f64) -> String {
    format!("{:.1}%", 100.0 * rate)
}

/// `± 1.5`
pub fn error(totals: &Totals) -> String {
    format!("± {:.1}", 100.0 * totals.win_rate_error())
}

pub fn badge(band: Option<Band>, rate: f64) -> Html {
    let (class, text) = match band.map(|band| WinRange::from(band).place(rate)) {
        Some(Ordering::Equal) => ("badge good", "In band"),
        Some(Ordering::Less) => ("badge bad", "Too hard"),
        Some(Ordering::Greater) => ("badge bad", "Too easy"),
        None => ("badge", "No band"),
    };
    html! { <span {class}>{ text }</span> }
}

/// The band's edges, for a chart's styles.
pub fn band_style(Band { low, high }: Band) -> String {
    format!("--low:{low}%;--high:{high}%")
}

/// The win rate and its error, for a chart's styles.
pub fn rate_style(totals: &Totals) -> String {
    format!("--rate:{};--error:{:.4}", percent(totals.win_rate()), totals.win_rate_error())
}
