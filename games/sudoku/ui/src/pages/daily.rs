//! The daily puzzle's page: the way in, and the day's table.

use catalogue::{t, t_html};
use futures::FutureExt;
use kit::failure::Result;
use kit::hooks::{Action, use_action, use_load};
use kit::page::use_title;
use kit::session::use_user;
use kit::widgets::{Ranked, player_link, ranking};
use kit::{api, format, routes, session};
use protocol::UserId;
use sudoku_online::{Daily, DailyAttempt, DailyEntry};
use yew::prelude::*;

use super::start;
use crate::{difficulty, paths};

/// The terms on which the server starts every attempt.
const TIME_LIMIT_S: u32 = 3_600;
const MISTAKES_ALLOWED: u32 = 3;

#[component]
pub fn DailyPage() -> Html {
    use_title(t!("daily.title"));
    let me = use_user().map(|user| user.id);
    let daily = use_load(format!("{me:?}"), |_| load().boxed_local());
    let action = use_action();
    daily.view(|daily| {
        html! {
            <div class="stack loose medium">
                { today(daily, &action) }
                { fastest(&daily.table, me.as_ref()) }
            </div>
        }
    })
}

/// The session comes first, because the reply tells of the caller's own attempt.
async fn load() -> Result<Daily> {
    session::restore().await?;
    api::get("/api/daily").json().await
}

fn today(daily: &Daily, action: &Action) -> Html {
    let difficulty = html! { <b>{ difficulty::name(daily.difficulty) }</b> };
    let next_at = format::localised(&daily.next_at, r#"{"timeStyle":"short"}"#);
    let terms = [format::duration(TIME_LIMIT_S), t!("settings.mistakes_allowed", count = MISTAKES_ALLOWED)];
    let attempt = match &daily.attempt {
        None => way_in(t!("daily.start"), t!("daily.start_warning"), action),
        Some(attempt) if attempt.under_another_name => attempt_under_another_name(),
        Some(attempt) if attempt.finished => finished_attempt(attempt),
        Some(_) => way_in(t!("daily.continue"), t!("daily.continue_warning"), action),
    };
    html! {
        <section class="card sudoku-daily" aria-label={t!("daily.today")}>
            { calendar_leaf(&daily.date) }
            <div class="stack tight">
                <h1>{ t!("daily.title") }</h1>
                <p class="muted">{ t_html!("daily.introduction", difficulty) }</p>
                <p class="muted">{ format::facts(terms.map(Some)) }</p>
            </div>
            <div class="stack sudoku-attempt">
                { attempt }
                <p class="small muted">{ t!("daily.next", time = next_at) }</p>
            </div>
        </section>
    }
}

fn way_in(label: &'static str, warning: &'static str, action: &Action) -> Html {
    html! {
        <>
            <div class="row">
                <button class="button primary large" onclick={action.on(|_| start::daily())}>
                    { if action.is_busy() { t!("daily.opening") } else { label } }
                </button>
                <p>{ warning }</p>
            </div>
            { action.notice() }
        </>
    }
}

fn attempt_under_another_name() -> Html {
    html! {
        <>
            <p class="notice">{ t!("daily.under_another_name") }</p>
            <div class="row">
                <a class="button primary" href={paths::PRACTICE}>{ t!("daily.practise") }</a>
                <a class="button" href={routes::returning("/login")}>{ t!("daily.sign_in") }</a>
            </div>
        </>
    }
}

fn finished_attempt(attempt: &DailyAttempt) -> Html {
    html! {
        <>
            if let Some(ms) = attempt.solve_time_ms {
                <p class="notice good">{ t!("daily.solved", time = format::clock(ms / 1_000)) }</p>
                if attempt.is_withheld {
                    <p class="notice">{ t!("daily.withheld") }</p>
                }
            } else {
                <p class="notice">{ t!("daily.unsolved") }</p>
            }
            <div class="row">
                <a class="button primary" href={paths::PRACTICE}>{ t!("daily.practise") }</a>
                <a class="button" href={routes::replay(&attempt.match_id)}>{ t!("daily.replay") }</a>
            </div>
        </>
    }
}

/// The puzzle's own day, which is not the reader's in every time zone.
fn calendar_leaf(date: &str) -> Html {
    html! {
        <time class="sudoku-calendar-leaf" datetime={date.to_owned()}>
            <span>{ format::localised(date, r#"{"timeZone":"UTC","month":"short"}"#) }</span>
            <strong>{ format::localised(date, r#"{"timeZone":"UTC","day":"numeric"}"#) }</strong>
        </time>
    }
}

fn fastest(entries: &[DailyEntry], me: Option<&UserId>) -> Html {
    let rows = entries.iter().map(|DailyEntry { rank, user, solve_time_ms, mistakes }| Ranked {
        rank: *rank,
        player: player_link(&user.username, &user.display_name, user.kind, me == Some(&user.id)),
        is_me: me == Some(&user.id),
        figures: vec![format::clock(solve_time_ms / 1_000), mistakes.to_string()],
    });
    html! {
        <section class="card stack" aria-label={t!("daily.fastest")}>
            <h2>{ t!("daily.fastest") }</h2>
            if entries.is_empty() {
                <p class="muted">{ t!("daily.nobody") }</p>
            } else {
                { ranking(&[t!("daily.time"), t!("daily.mistakes")], rows) }
            }
        </section>
    }
}
