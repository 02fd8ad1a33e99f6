//! The viewer's own pace by technique, over time.

use catalogue::t;
use futures::FutureExt;
use futures::future::try_join_all;
use js_sys::Date;
use kit::chart::{Chart, Line};
use kit::failure::Result;
use kit::hooks::{setter, use_load};
use kit::review::PlayedGame;
use kit::widgets::select;
use kit::{api, format, routes, session};
use protocol::{GameTypes, HistoryEntry, Replay, User};
use sudoku::Technique;
use sudoku_online::Sudoku;
use yew::prelude::*;

use super::pace_table::pace_table;
use crate::hints::technique_name;
use crate::pace::{self, GamePace};
use crate::techniques::DRILLED;

/// Each is a request, the first time that this device meets it.
const REPLAYS_FETCHED: usize = 20;
/// The table shows the present pace, which is that of so many games.
const RECENT_GAMES: usize = 10;

/// Nothing, until there is a game to tell of.
#[kit::component]
pub fn OwnPace() -> Html {
    let games = use_load(String::new(), |_| load().boxed_local());
    let chosen = use_state(|| None);
    if games.error().is_some() {
        return games.view(|_| Html::default());
    }
    let games = games.value().map_or(&[][..], Vec::as_slice);
    let met: Vec<Technique> = DRILLED
        .into_iter()
        .filter(|&technique| games.iter().any(|game| game.time_on(technique).is_some()))
        .collect();
    let Some(charted) = chosen.or(met.first().copied()) else { return Html::default() };
    let recent = |technique| {
        let times = games.iter().rev().filter_map(|game| game.time_on(technique)).take(RECENT_GAMES);
        times.fold((0, 0), |(cells, total_ms), time| (cells + time.0, total_ms + time.1))
    };
    let options = met.iter().map(|&technique| (technique, technique_name(technique)));
    html! {
        <section class="card stack game-sudoku" aria-label={t!("pace.title")}>
            <h2>{ t!("pace.title") }</h2>
            <div class="columns">
                <div class="stack tight">
                    { pace_table(recent) }
                    <p class="small muted">{ t!("pace.explanation", count = RECENT_GAMES) }</p>
                </div>
                <div class="stack tight">
                    { select(t!("pace.over_time"), options, &charted, setter(&chosen).reform(Some)) }
                    { chart(games, charted) }
                </div>
            </div>
        </section>
    }
}

async fn load() -> Result<Vec<GamePace>> {
    let Some(user) = session::user() else { return Ok(Vec::new()) };
    let history: Vec<HistoryEntry> =
        api::get(format!("/api/users/{}/matches?limit=100", routes::encoded(&user.username))).json().await?;
    let known = pace::of(&user.id);
    let latest =
        history.iter().filter(|entry| entry.game == Sudoku::ID && entry.score > 0).take(REPLAYS_FETCHED);
    let unknown = latest.filter(|entry| known.iter().all(|game| game.id != entry.match_id));
    try_join_all(unknown.map(|entry| work_out(&entry.match_id, &user))).await?;
    Ok(pace::of(&user.id))
}

async fn work_out(match_id: &str, user: &User) -> Result<()> {
    let replay: Replay = api::get(format!("/api/matches/{match_id}/replay")).json().await?;
    if let Some(own) = replay.players.iter().find(|player| player.user_id == user.id) {
        pace::note(
            match_id,
            Some(user.id.clone()),
            replay.result.ended_at * 1_000.0,
            &PlayedGame::of(&replay),
            own.seat,
        );
    }
    Ok(())
}

/// Seconds a cell, for each game that needed the technique.
fn chart(games: &[GamePace], technique: Technique) -> Html {
    let paces = games.iter().filter_map(|game| {
        let (cells, total_ms) = game.time_on(technique)?;
        Some((game.ended_at, total_ms as f64 / f64::from(cells) / 1_000.0))
    });
    let paces: Vec<(f64, f64)> = paces.collect();
    let [first, .., last] = paces[..] else {
        return html! { <p class="small muted">{ t!("pace.one_game") }</p> };
    };
    let slowest = paces.iter().map(|&(_, seconds)| seconds.ceil() as u32).max().unwrap_or(0);
    let across = |index: usize| index as f64 / (paces.len() - 1) as f64;
    let chart = Chart {
        description: t!(
            "pace.chart",
            first = first.1.round() as u32,
            last = last.1.round() as u32,
            games = paces.len()
        ),
        lines: vec![Line {
            class: "game-sudoku",
            points: paces.iter().enumerate().map(|(index, &(_, seconds))| (across(index), seconds)).collect(),
        }],
        range: 0..=slowest.max(1).next_multiple_of(2) as i32,
        ends: [first.0, last.0]
            .map(|time| format::date(&String::from(Date::new(&time.into()).to_iso_string()))),
    };
    chart.view()
}
