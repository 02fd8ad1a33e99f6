//! Where a tournament is, and how long until that changes.

use catalogue::t;
use gloo::timers::callback::Interval;
use kit::format;
use kit::live::{LiveTournament, ServerClock};
use kit::page::announce;
use protocol::{Tournament, TournamentStatus};
use yew::prelude::*;

use super::wording;

const REFRESH_MS: u32 = 200;
const HOUR_S: u32 = 3600;

/// The whole seconds until `time`, kept current. `None` without a time, and once it has come.
#[hook]
pub fn use_seconds_until(clock: ServerClock, time: Option<f64>) -> Option<u32> {
    let read = move || time.map(|time| (time - clock.now()).ceil() as u32).filter(|&seconds| seconds > 0);
    let (shown, redraw) = (read(), use_force_update());
    use_effect_with((clock, time, shown), move |_| {
        let timer = Interval::new(REFRESH_MS, move || {
            if read() != shown {
                redraw.force_update();
            }
        });
        move || drop(timer)
    });
    shown
}

#[derive(PartialEq, Properties)]
pub struct ProgressProps {
    pub live: LiveTournament,
}

#[kit::component]
pub fn Progress(ProgressProps { live }: &ProgressProps) -> Html {
    let tournament = &live.now;
    let starts_in = use_seconds_until(live.clock, tournament.starts_at);
    let ends_in = use_seconds_until(live.clock, tournament.deadline);
    let stage = stage(tournament);
    use_effect_with(stage.clone(), |stage| announce(stage));
    let timing = match (starts_in, ends_in) {
        (Some(HOUR_S..), _) => {
            tournament.starts_at.map(|time| t!("tournament.starts_at", time = local_time(time)))
        }
        (Some(seconds), _) if tournament.status == TournamentStatus::Between => {
            Some(t!("tournament.next_in", time = format::clock(seconds)))
        }
        (Some(seconds), _) => Some(t!("tournament.starts_in", time = format::clock(seconds))),
        (None, seconds) => seconds.map(|seconds| t!("tournament.time_left", time = format::clock(seconds))),
    };
    html! { <p class="tournament-progress">{ format::facts([Some(stage), timing]) }</p> }
}

fn stage(tournament: &Tournament) -> String {
    match tournament.status {
        TournamentStatus::Waiting => t!("tournament.waiting").to_owned(),
        TournamentStatus::Playing => wording::round(tournament),
        TournamentStatus::Between => {
            t!("tournament.after_round", round = tournament.round, rounds = tournament.rounds)
        }
        TournamentStatus::Finished => t!("tournament.finished").to_owned(),
    }
}

fn local_time(seconds: f64) -> String {
    let time = String::from(js_sys::Date::new(&(seconds * 1_000.0).into()).to_iso_string());
    format::localised(&time, r#"{"dateStyle":"medium","timeStyle":"short"}"#)
}
