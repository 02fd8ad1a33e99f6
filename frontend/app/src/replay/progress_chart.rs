use std::rc::Rc;

use catalogue::t;
use kit::chart::{Chart, Line};
use kit::format;
use kit::widgets::{seat_class, seated_name};
use yew::prelude::*;

use super::controls::clock;
use super::timeline::Timeline;

#[derive(PartialEq, Properties)]
pub struct ChartProps {
    pub timeline: Rc<Timeline>,
}

/// Each player's progress over the whole match.
#[kit::component]
pub fn ProgressChart(ChartProps { timeline }: &ChartProps) -> Html {
    let players = &timeline.replay.players;
    let lines = players
        .iter()
        .enumerate()
        .map(|(index, player)| Line { class: seat_class(player.seat), points: steps(timeline, index) });
    let all_progress = timeline.frames.iter().flat_map(|frame| &frame.progress);
    let highest = all_progress.map(|progress| progress.done).max().unwrap_or(0);
    let chart = Chart {
        description: description(timeline),
        lines: lines.collect(),
        range: 0..=highest.max(1).next_multiple_of(10) as i32,
        ends: [clock(0.0), clock(timeline.duration_ms)],
    };
    html! {
        <>
            { chart.view() }
            <ul class="row chart-legend small">
                for player in players {
                    <li key={player.seat.number()} class={seat_class(player.seat)}>
                        <svg viewBox="0 0 28 4" aria-hidden="true"><path class="chart-line" d="M0 2h28" /></svg>
                        { seated_name(player, false) }
                    </li>
                }
            </ul>
        </>
    }
}

/// A player's line, which stays level from each frame until the next.
fn steps(timeline: &Timeline, player_index: usize) -> Vec<(f64, f64)> {
    let mut points = Vec::new();
    for (index, frame) in timeline.frames.iter().enumerate() {
        let until_ms = timeline.frames.get(index + 1).map_or(timeline.duration_ms, |next| next.time_ms);
        let done = f64::from(frame.progress[player_index].done);
        points.extend([frame.time_ms, until_ms].map(|time_ms| (time_ms / timeline.duration_ms, done)));
    }
    points
}

fn description(timeline: &Timeline) -> String {
    let last = &timeline.frames[timeline.last_index()];
    let mut finishes = Vec::new();
    for (player, progress) in timeline.replay.players.iter().zip(&last.progress) {
        finishes.push(t!("replay.finish", name = format::name(&player.display_name), done = progress.done));
    }
    t!("replay.chart", measure = timeline.measure, finishes = format::series(finishes))
}
