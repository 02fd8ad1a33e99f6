//! The dailies' page: one game's puzzle of one day, its table, and the calendar of earlier ones.

mod attempt;
mod calendar;
mod score;

use catalogue::t;
use futures::FutureExt;
use kit::failure::Result;
use kit::game::Card;
use kit::hooks::use_load;
use kit::page::use_title;
use kit::session::use_user;
use kit::widgets::{Ranked, dead_end, player_link, ranking};
use kit::{api, format, routes, session};
use protocol::{Daily, DailyEntry, DailyMeasure, ErrorCode, GameId, Streak, UserId};
use yew::prelude::*;

use self::attempt::Attempt;
use self::calendar::calendar;
use crate::game_list;

#[kit::component]
pub fn DailyPage() -> Html {
    use_title(t!("daily.title"));
    let card = game_list::card_or_first(routes::query("game").map(GameId::from).as_ref());
    let me = use_user().map(|user| user.id);
    let loaded = use_load(format!("{me:?}"), {
        let game = card.id.clone();
        move |_| load(game, routes::query("date")).boxed_local()
    });
    if loaded.error().is_some_and(|failure| failure.code == ErrorCode::InvalidInput) {
        return dead_end(t!("daily.missing.title"), t!("daily.missing.explanation"));
    }
    loaded.view(|(daily, streak)| {
        html! {
            <div class={classes!("stack", "medium", card.class())}>
                { games(daily) }
                <section class="card daily" aria-label={if daily.counts { t!("daily.today") } else { t!("daily.earlier") }}>
                    { calendar_leaf(&daily.date) }
                    { introduction(&card, daily) }
                    <Attempt card={card.clone()} daily={daily.clone()} streak={streak.clone()} />
                </section>
                <div class="columns daily-record">
                    { table(daily, me.as_ref()) }
                    { calendar(daily) }
                </div>
            </div>
        }
    })
}

/// The session comes first, because the reply tells of the caller's own attempt.
async fn load(game: GameId, date: Option<String>) -> Result<(Daily, Option<Streak>)> {
    let is_known = session::restore().await?.is_some();
    let date = date.map(|date| routes::encoded(&date));
    let daily = api::get(format!("/api{}", routes::daily(&game, date.as_deref()))).json().await?;
    let streak = if is_known { Some(api::get("/api/me/streak").json().await?) } else { None };
    Ok((daily, streak))
}

fn games(daily: &Daily) -> Html {
    let date = (!daily.counts).then_some(daily.date.as_str());
    html! {
        <nav class="segmented" aria-label={t!("game.label")}>
            for card in game_list::cards().filter(|card| card.offers.daily.is_some()) {
                <a key={card.id.as_str()} href={routes::daily(&card.id, date)} aria-current={(card.id == daily.game).then_some("page")}>
                    { card.name }
                </a>
            }
        </nav>
    }
}

fn introduction(card: &Card, daily: &Daily) -> Html {
    html! {
        <div class="stack tight">
            <h1>{ t!("daily.of_game", game = card.name) }</h1>
            if let Some(fact) = (card.history_fact)(&daily.details) {
                <p><b>{ fact }</b></p>
            }
            <p class="muted">{ card.offers.daily }</p>
        </div>
    }
}

/// The puzzle's own day, which is not the reader's in every time zone.
fn calendar_leaf(date: &str) -> Html {
    html! {
        <time class="calendar-leaf" datetime={date.to_owned()}>
            <span>{ format::localised(date, r#"{"timeZone":"UTC","month":"short"}"#) }</span>
            <strong>{ format::localised(date, r#"{"timeZone":"UTC","day":"numeric"}"#) }</strong>
        </time>
    }
}

fn table(daily: &Daily, me: Option<&UserId>) -> Html {
    let is_timed = daily.measure == DailyMeasure::Time;
    let rows = daily.table.iter().map(|DailyEntry { rank, user, score, solve_time_ms, mistakes }| Ranked {
        rank: *rank,
        player: player_link(&user.username, &user.display_name, user.kind, me == Some(&user.id)),
        is_me: me == Some(&user.id),
        figures: vec![
            score::figure(daily.measure, *score),
            if is_timed { mistakes.to_string() } else { format::clock(solve_time_ms / 1_000) },
        ],
    });
    let columns =
        [score::heading(daily.measure), if is_timed { t!("daily.mistakes") } else { t!("daily.time") }];
    let heading = if daily.counts { t!("daily.best_today") } else { t!("daily.best_that_day") };
    html! {
        <section class="card stack" aria-label={heading}>
            <h2>{ heading }</h2>
            if daily.table.is_empty() {
                <p class="muted">{ if daily.counts { t!("daily.nobody") } else { t!("daily.nobody_that_day") } }</p>
            } else {
                { ranking(&columns, rows) }
            }
        </section>
    }
}
