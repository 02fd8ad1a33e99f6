//! The page's layout, once there is a film to show.

use std::rc::Rc;

use protocol::Replay;
use ui::chart::{Chart, Line};
use ui::hooks::use_keys;
use ui::page::use_title;
use ui::play::{PictureButton, Racer, Summary, racers};
use ui::widgets::{CopyButton, player_name, seat_class};
use ui::{format, routes};
use yew::prelude::*;

use crate::film::{Film, Frame};
use crate::playback::{Command, use_playback};
use crate::transport::{clock, read_key, transport};

#[derive(PartialEq, Properties)]
pub struct FilmProps {
    pub film: Rc<Film>,
}

#[component]
pub fn Theatre(FilmProps { film }: &FilmProps) -> Html {
    let Replay { players, result, match_id, setup, .. } = &*film.replay;
    let game = setup.game();
    let heading = format!("{} replay", format::game(game));
    use_title(&heading);
    let playback = use_playback(film);
    let send = use_callback(playback.dispatcher(), |command, dispatcher| dispatcher.dispatch(command));
    use_keys(read_key, Some(send.clone()));
    let boards = use_memo(playback.index, |&index| boards(&film.replay, &film.frames[index]));
    let summary = Summary { game, players, end: result, your_seat: None };

    html! {
        <div class={format!("replay game-{}", game.id())}>
            <div class="replay-title">
                <h1>{ heading }</h1>
                <p class="muted">{ facts(film) }</p>
            </div>
            <div class="replay-stage">
                { (*boards).clone() }
                { transport(&playback, &send) }
            </div>
            <div class="stack replay-side">
                <section class="card stack" aria-label={film.measure} style={format!("--playhead:{}", playback.time_ms / film.duration_ms)}>
                    <h2 class="eyebrow">{ film.measure }</h2>
                    <ProgressChart film={film.clone()} />
                </section>
                <section class="card stack result" aria-label="Result">
                    { summary.view() }
                    <div class="row centred">
                        <CopyButton text={routes::absolute(&routes::replay(match_id))} label="Copy link" />
                        <PictureButton {game} board=".replay-board.leading" before={send.reform(|()| Command::End)} />
                    </div>
                </section>
            </div>
        </div>
    }
}

fn facts(film: &Film) -> String {
    let started_at = js_sys::Date::new(&(film.replay.started_at * 1_000.0).into()).to_iso_string();
    let mode = if film.replay.players.len() == 1 { "Solo" } else { format::mode(film.replay.mode) };
    let facts = [film.title.clone(), mode.to_owned(), format::date(&String::from(started_at))];
    format::facts(facts.map(|fact| (!fact.is_empty()).then_some(fact)))
}

/// Each board under the standing of whoever plays on it.
fn boards(replay: &Replay, frame: &Frame) -> Html {
    let count = frame.boards.len();
    let leader = replay.result.places.first().map(|place| place.seat);
    let tables = frame.boards.iter().enumerate().map(|(table, board)| {
        let seated = || replay.players.iter().enumerate().filter(move |(index, _)| index % count == table);
        let standings = seated().map(|(index, player)| Racer {
            player,
            is_me: false,
            done: frame.progress[index].done,
            total: frame.progress[index].total,
            detail: html! { { &frame.progress[index].detail } },
            out: frame.resigned[index].then_some("resigned"),
        });
        let leading = seated().any(|(_, player)| Some(player.seat) == leader);
        html! {
            <div class="stack tight">
                { racers(standings) }
                <div class={classes!("replay-board", leading.then_some("leading"))}>{ board.clone() }</div>
            </div>
        }
    });
    html! { <div class={format!("replay-boards of-{count}")}>{ for tables }</div> }
}

#[component]
fn ProgressChart(FilmProps { film }: &FilmProps) -> Html {
    let players = &film.replay.players;
    let lines = players.iter().enumerate().map(|(index, player)| {
        let done = |frame: &Frame| f64::from(frame.progress[index].done);
        let ends = film.frames.iter().skip(1).map(|frame| frame.time_ms).chain([film.duration_ms]);
        let points = (film.frames.iter().zip(ends)).flat_map(|(frame, until)| {
            [frame.time_ms, until].map(|time| (time / film.duration_ms, done(frame)))
        });
        Line { class: seat_class(player.seat), points: points.collect() }
    });
    let last = &film.frames[film.last_index()];
    let finishes = (players.iter().zip(&last.progress))
        .map(|(player, progress)| format!("{} ends on {}", player.display_name, progress.done));
    let highest = film.frames.iter().flat_map(|frame| &frame.progress).map(|progress| progress.done).max();
    let chart = Chart {
        description: format!("{} over time: {}.", film.measure, finishes.collect::<Vec<_>>().join(", ")),
        lines: lines.collect(),
        range: 0..=highest.unwrap_or(0).max(1).next_multiple_of(10) as i32,
        ends: [clock(0.0), clock(film.duration_ms)],
    };
    html! {
        <>
            { chart.view() }
            <ul class="row chart-legend small">
                for player in players {
                    <li class={seat_class(player.seat)}>
                        <svg viewBox="0 0 28 4" aria-hidden="true"><path class="chart-line" d="M0 2h28" /></svg>
                        { player_name(&player.display_name, player.kind) }
                    </li>
                }
            </ul>
        </>
    }
}
