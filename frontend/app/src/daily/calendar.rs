//! A month of one game's dailies. Every date here is a day in UTC.

use catalogue::t;
use js_sys::Date;
use kit::{format, routes};
use protocol::{Daily, DailyState};
use yew::prelude::*;

const DAY_MS: f64 = 86_400_000.0;

/// The date `days` after `date`. Both are written `YYYY-MM-DD`, and so can be compared as text.
fn shifted(date: &str, days: i32) -> String {
    let moved = Date::new(&(Date::parse(date) + f64::from(days) * DAY_MS).into());
    String::from(moved.to_iso_string()).chars().take("YYYY-MM-DD".len()).collect()
}

pub fn calendar(daily: &Daily) -> Html {
    let shown = Date::new(&daily.date.as_str().into());
    let first = shifted(&daily.date, 1 - shown.get_utc_date() as i32);
    let month = first.trim_end_matches("01");
    let dates: Vec<String> =
        (0..31).map(|offset| shifted(&first, offset)).filter(|date| date.starts_with(month)).collect();
    let days_since_monday = (Date::new(&first.as_str().into()).get_utc_day() as i32 + 6) % 7;
    let today = shifted(&daily.next_at, -1);
    let is_open = |date: &String| (&daily.earliest_date..=&today).contains(&date);
    let other_month = |date: String, label: &'static str, arrow: &'static str| {
        let href = is_open(&date).then(|| routes::daily(&daily.game, Some(&date)))?;
        Some(html! { <a class="button quiet square" {href} aria-label={label}>{ arrow }</a> })
    };
    html! {
        <section class="card stack" aria-label={t!("daily.calendar")}>
            <div class="row">
                <h2 class="grow">{ format::localised(&first, r#"{"timeZone":"UTC","month":"long","year":"numeric"}"#) }</h2>
                { other_month(shifted(&first, -1), t!("daily.month_before"), "‹") }
                { other_month(shifted(&first, dates.len() as i32), t!("daily.month_after"), "›") }
            </div>
            <div class="calendar" style={format!("--first-column:{}", days_since_monday + 1)}>
                for weekday in 0..7 {
                    <span key={weekday} class="small muted" aria-hidden="true">
                        { format::localised(&shifted(&first, weekday - days_since_monday), r#"{"timeZone":"UTC","weekday":"narrow"}"#) }
                    </span>
                }
                for (number, date) in (1..).zip(&dates) {
                    { day(daily, date, number, is_open(date)) }
                }
            </div>
        </section>
    }
}

fn day(daily: &Daily, date: &str, number: u32, is_open: bool) -> Html {
    if !is_open {
        return html! { <span key={date} class="day closed" aria-hidden="true">{ number }</span> };
    }
    let state = daily
        .calendar
        .iter()
        .find(|played| played.date == date)
        .map_or(DailyState::Open, |played| played.state);
    let in_words = format::localised(date, r#"{"timeZone":"UTC","dateStyle":"long"}"#);
    let (class, label) = match state {
        DailyState::Open => ("open", in_words),
        DailyState::Begun | DailyState::Missed => ("missed", t!("daily.day.missed", date = in_words)),
        DailyState::Done => ("done", t!("daily.day.done", date = in_words)),
        DailyState::DoneLate => ("late", t!("daily.day.late", date = in_words)),
    };
    html! {
        <a
            key={date}
            class={classes!("day", class)}
            href={routes::daily(&daily.game, Some(date))}
            aria-label={label}
            aria-current={(date == daily.date).then_some("date")}
        >
            { number }
        </a>
    }
}
