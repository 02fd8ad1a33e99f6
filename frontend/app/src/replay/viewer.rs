//! The page's layout, once there is a timeline to show.

use catalogue::t;
use std::rc::Rc;

use kit::game::Card;
use kit::hooks::use_keys;
use kit::page::use_title;
use kit::play::{PictureButton, Racer, Summary, racers};
use kit::widgets::{CopyButton, Icon, icon};
use kit::{format, routes};
use protocol::{Replay, UnratedCode};
use yew::prelude::*;

use super::controls::{controls, key_help, read_key};
use super::playback::{Command, use_playback};
use super::progress_chart::ProgressChart;
use super::timeline::{Frame, Timeline};
use crate::report::ReportButton;

#[derive(PartialEq, Properties)]
pub struct ViewerProps {
    pub card: Card,
    pub timeline: Rc<Timeline>,
}

#[kit::component]
pub fn Viewer(ViewerProps { card, timeline }: &ViewerProps) -> Html {
    let Replay { players, result, match_id, .. } = &*timeline.replay;
    let heading = t!("replay.of_game", game = card.name);
    use_title(&heading);
    let playback = use_playback(timeline);
    let send = use_callback(playback.dispatcher(), |command, dispatcher| dispatcher.dispatch(command));
    use_keys(read_key, Some(send.clone()));
    let boards = use_memo((timeline.clone(), playback.index), |(timeline, index)| {
        boards(&timeline.replay, &timeline.frames[*index])
    });
    let summary = Summary { card, players, end: result, your_seat: None };
    let people = players.iter().filter(|player| player.is_live_person());
    let people = people.map(|player| (player.username.clone(), player.display_name.clone()));
    let playhead = format!("--playhead:calc({} / {})", playback.time_ms as u64, timeline.duration_ms as u64);

    html! {
        <div class={classes!("replay", card.class())}>
            <div class="replay-title">
                <h1>{ heading }</h1>
                <p class="muted">{ facts(timeline) }</p>
            </div>
            <div class="replay-stage">
                { (*boards).clone() }
                { controls(&playback, &timeline.frames[playback.index].caption, &send) }
                { key_help() }
            </div>
            <div class="stack replay-side">
                <section class="card stack" aria-label={timeline.measure} style={playhead}>
                    <h2 class="eyebrow">{ timeline.measure }</h2>
                    <ProgressChart timeline={timeline.clone()} />
                </section>
                <section class="card stack result" aria-label={t!("replay.result")}>
                    { summary.view() }
                    if result.unrated_code == Some(UnratedCode::Voided) {
                        <p class="notice">{ format::unrated(UnratedCode::Voided) }</p>
                    }
                    <div class="row centred">
                        if card.offers.has_review {
                            <a class="button" href={routes::review(match_id)}>{ icon(Icon::BULB) }{ t!("review.title") }</a>
                        }
                        if card.offers.is_race {
                            <a class="button" href={routes::ghost_race(match_id)}>{ icon(Icon::FLAG) }{ t!("replay.race_again") }</a>
                        }
                        <CopyButton text={routes::absolute(&routes::replay(match_id))} label={t!("copy_link")} />
                        <PictureButton card={card.clone()} board=".replay-board.leading" before={send.reform(|()| Command::End)} />
                    </div>
                </section>
                <div class="row centred">
                    <ReportButton people={people.collect::<Vec<_>>()} match_id={match_id.clone()} />
                </div>
            </div>
        </div>
    }
}

fn facts(timeline: &Timeline) -> String {
    let started_at = js_sys::Date::new(&(timeline.replay.started_at * 1_000.0).into()).to_iso_string();
    let mode = if timeline.replay.players.len() == 1 {
        t!("replay.solo")
    } else {
        format::mode(timeline.replay.mode)
    };
    format::facts([
        timeline.title.clone(),
        Some(mode.to_owned()),
        Some(format::date(&String::from(started_at))),
    ])
}

/// Each board under the standing of whoever plays on it.
fn boards(replay: &Replay, frame: &Frame) -> Html {
    let count = frame.boards.len();
    let leader = replay.result.places.first().map(|place| place.seat);
    let columns = frame.boards.iter().enumerate().map(|(board_index, board)| {
        let seated =
            || replay.players.iter().enumerate().filter(move |(index, _)| index % count == board_index);
        let standings = seated().map(|(index, player)| Racer {
            player,
            is_me: false,
            done: frame.progress[index].done,
            total: frame.progress[index].total,
            detail: html! { { &frame.progress[index].detail } },
            out: frame.resigned[index].then_some(t!("replay.resigned")),
        });
        let leading = seated().any(|(_, player)| Some(player.seat) == leader);
        html! {
            <div key={board_index} class="stack tight">
                { racers(standings) }
                <div class={classes!("replay-board", leading.then_some("leading"))}>{ board.clone() }</div>
            </div>
        }
    });
    html! { <div class={format!("replay-boards of-{count}")}>{ for columns }</div> }
}
