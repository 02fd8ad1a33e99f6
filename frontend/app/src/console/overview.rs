//! Today, and the last 30 days.

use catalogue::t;
use kit::chart::{Chart, Line};
use kit::format;
use kit::hooks::use_fetch;
use kit::widgets::seat_class;
use protocol::{AllowanceUse, DailyAllowance, DayFigures, Overview, Seat};
use yew::prelude::*;

use crate::game_list;

/// A line of a chart: its name, and its value on each day.
type Series = (&'static str, Vec<f64>);

#[kit::component]
pub fn Figures() -> Html {
    use_fetch::<Overview>("/api/admin/overview".to_owned()).view(|Overview { days, has_daily_shares, .. }| {
        let Some(today) = days.last() else { return Html::default() };
        let players = (t!("console.overview.players"), days.iter().map(|day| f64::from(day.players)).collect());
        let matches: u32 = today.matches.iter().map(|game| game.count).sum();
        html! {
            <>
                <div class="columns">
                    { card(t!("console.overview.players"), &today.players.to_string(), chart(days, vec![players])) }
                    { card(t!("console.overview.matches"), &matches.to_string(), chart(days, matches_by_game(days))) }
                </div>
                <h2>{ t!("console.overview.allowances") }</h2>
                <p class="muted">
                    { t!("console.overview.estimate") }{ " " }
                    { if *has_daily_shares { t!("console.overview.shares_on") } else { t!("console.overview.shares_off") } }
                </p>
                <div class="columns console-allowances">
                    { for today.usage.iter().map(|used| allowance_card(days, used)) }
                </div>
            </>
        }
    })
}

fn matches_by_game(days: &[DayFigures]) -> Vec<Series> {
    let series = game_list::cards().map(|card| {
        let count = |day: &DayFigures| {
            day.matches.iter().find(|played| played.game == card.id).map_or(0, |played| played.count)
        };
        (card.name, days.iter().map(count).map(f64::from).collect())
    });
    series.collect()
}

fn allowance_card(days: &[DayFigures], today: &AllowanceUse) -> Html {
    let percent = |day: &DayFigures| {
        day.usage
            .iter()
            .find(|used| used.allowance == today.allowance)
            .map_or(0.0, |used| used.fraction * 100.0)
    };
    let name = allowance_name(today.allowance);
    let figure = format::percent(today.fraction, decimals(today.fraction * 100.0));
    card(name, &figure, chart(days, vec![(name, days.iter().map(percent).collect())]))
}

fn card(title: &'static str, today: &str, chart: Html) -> Html {
    html! {
        <section key={title} class="card stack tight" aria-label={title}>
            <h2 class="eyebrow">{ title }</h2>
            <p><b class="console-figure">{ today }</b>{ " " }<span class="muted">{ t!("console.overview.today") }</span></p>
            { chart }
        </section>
    }
}

fn chart(days: &[DayFigures], series: Vec<Series>) -> Html {
    let class_of = |index: usize| seat_class(Seat::from_index(index));
    let highest = |values: &[f64]| values.iter().copied().fold(0.0, f64::max);
    let across = |index: usize| index as f64 / (days.len() - 1).max(1) as f64;
    let line = |(index, (_, values)): (usize, &Series)| Line {
        class: class_of(index),
        points: values.iter().enumerate().map(|(day, &value)| (across(day), value)).collect(),
    };
    let describe =
        |(name, values): &Series| t!("console.overview.chart", name, most = rounded(highest(values)));
    let top = series.iter().map(|(_, values)| highest(values)).fold(1.0, f64::max).ceil() as u32;
    let chart = Chart {
        description: series.iter().map(describe).collect::<Vec<_>>().join(" "),
        lines: series.iter().enumerate().map(line).collect(),
        range: 0..=top.next_multiple_of(2) as i32,
        ends: [days.first(), days.last()].map(|day| day.map(|day| short_date(&day.date)).unwrap_or_default()),
    };
    html! {
        <>
            { chart.view() }
            if series.len() > 1 {
                <ul class="row chart-legend small">
                    for (index, (name, values)) in series.iter().enumerate() {
                        <li key={*name} class={class_of(index)}>
                            <svg viewBox="0 0 28 4" aria-hidden="true"><path class="chart-line" d="M0 2h28" /></svg>
                            { t!("console.overview.legend", name, today = rounded(values.last().copied().unwrap_or(0.0))) }
                        </li>
                    }
                </ul>
            }
        </>
    }
}

fn rounded(value: f64) -> String {
    format::decimal(value, decimals(value))
}

/// One, unless it would be 0.
fn decimals(value: f64) -> u8 {
    u8::from(!((value * 10.0).round() as u64).is_multiple_of(10))
}

fn short_date(date: &str) -> String {
    format::localised(date, r#"{"month":"short","day":"numeric","timeZone":"UTC"}"#)
}

fn allowance_name(allowance: DailyAllowance) -> &'static str {
    match allowance {
        DailyAllowance::WorkerRequests => t!("console.allowance.worker_requests"),
        DailyAllowance::D1RowsRead => t!("console.allowance.d1_rows_read"),
        DailyAllowance::D1RowsWritten => t!("console.allowance.d1_rows_written"),
        DailyAllowance::ObjectRowsRead => t!("console.allowance.object_rows_read"),
        DailyAllowance::ObjectRowsWritten => t!("console.allowance.object_rows_written"),
        DailyAllowance::ObjectRequests => t!("console.allowance.object_requests"),
        DailyAllowance::ObjectTime => t!("console.allowance.object_time"),
        DailyAllowance::KvReads => t!("console.allowance.kv_reads"),
        DailyAllowance::KvWrites => t!("console.allowance.kv_writes"),
    }
}
