//! The daily puzzle's page: the way in, and the day's table.

use futures::FutureExt;
use js_sys::Date;
use protocol::{Daily, DailyAttempt, DailyEntry, SoloMatch};
use ui::hooks::{Action, use_action, use_load};
use ui::page::use_title;
use ui::session::use_user;
use ui::widgets::{Ranked, player_link, ranking};
use ui::{api, format, routes, session};
use yew::prelude::*;

use crate::play;

#[component]
pub fn DailyPage() -> Html {
    use_title("Daily puzzle");
    let daily = use_load(String::new(), |_| load().boxed_local());
    let me = use_user().map(|user| user.id);
    let action = use_action();
    daily.view(|daily| {
        html! {
            <div class="stack loose medium">
                <section class="card daily" aria-label="Today">
                    { calendar_leaf(&daily.date) }
                    <div class="stack tight">
                        <h1>{ "Daily puzzle" }</h1>
                        <p class="muted">
                            <b>{ format::difficulty(daily.difficulty) }</b>
                            { " today, and the same for everyone. One attempt, no hints." }
                        </p>
                    </div>
                    <div class="stack daily-attempt">
                        { attempt(daily.attempt.as_ref(), &action) }
                        <p class="small muted">{ format!("The next one comes at {}, your time.", time_of_day(&daily.next_at)) }</p>
                    </div>
                </section>
                <section class="card stack" aria-label="Fastest today">
                    <h2>{ "Fastest today" }</h2>
                    if daily.table.is_empty() {
                        <p class="muted">{ "Nobody has solved it yet." }</p>
                    } else {
                        { table(&daily.table, me.as_deref()) }
                    }
                </section>
            </div>
        }
    })
}

async fn load() -> api::Result<Daily> {
    session::restore().await?;
    api::get("/api/daily").json().await
}

async fn begin() -> api::Result<()> {
    session::ensure(None).await?;
    let started: SoloMatch = api::post("/api/daily").json().await?;
    routes::go(&play::address(&started.id));
    Ok(())
}

fn attempt(attempt: Option<&DailyAttempt>, action: &Action) -> Html {
    if let Some(DailyAttempt { match_id, finished: true, solve_time_ms }) = attempt {
        let verdict = match solve_time_ms {
            Some(ms) => format!("You solved it in {}.", format::clock(ms / 1_000)),
            None => "Your attempt is over. Better luck tomorrow.".to_owned(),
        };
        return html! {
            <>
                <p class={classes!("notice", solve_time_ms.map(|_| "good"))}>{ verdict }</p>
                <div class="row">
                    <a class="button primary" href="/sudoku">{ "Practise more" }</a>
                    <a class="button" href={routes::replay(match_id)}>{ "Watch your replay" }</a>
                </div>
            </>
        };
    }
    let (label, warning) = match attempt {
        Some(_) => ("Continue", "Your clock is running."),
        None => ("Start", "The clock starts at once, and does not pause."),
    };
    html! {
        <>
            <div class="row">
                <button class="button primary large" onclick={action.on(|_| begin())}>
                    { if action.is_busy() { "Opening…" } else { label } }
                </button>
                <p>{ warning }</p>
            </div>
            { action.notice() }
        </>
    }
}

/// The puzzle's own day, which is not the reader's in every time zone.
fn calendar_leaf(date: &str) -> Html {
    let part = |options| format::localised(date, &format!(r#"{{"timeZone":"UTC",{options}}}"#));
    html! {
        <time class="calendar-leaf" datetime={date.to_owned()}>
            <span>{ part(r#""month":"short""#) }</span>
            <strong>{ Date::new(&date.into()).get_utc_date() }</strong>
        </time>
    }
}

fn time_of_day(time: &str) -> String {
    format::localised(time, r#"{"timeStyle":"short"}"#)
}

fn table(entries: &[DailyEntry], me: Option<&str>) -> Html {
    let rows = entries.iter().map(|DailyEntry { rank, user, solve_time_ms, mistakes }| Ranked {
        rank: *rank,
        player: player_link(&user.username, &user.display_name, user.kind),
        is_me: me == Some(&user.id),
        figures: vec![format::clock(solve_time_ms / 1_000), mistakes.to_string()],
    });
    ranking(&["Time", "Mistakes"], rows)
}
