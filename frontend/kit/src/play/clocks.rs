use catalogue::t;
use gloo::timers::callback::Interval;
use protocol::Mode;
use yew::prelude::*;

use crate::format;
use crate::live::LiveMatch;
use crate::page::announce;
use crate::widgets::{Icon, avatar, icon, seated_name};

const CLOCK_REFRESH_MS: u32 = 200;
const DAY_S: u32 = 86_400;
const LOW_ON_TIME_S: u32 = 10;

#[derive(PartialEq, Properties)]
pub struct MatchProps {
    pub live: LiveMatch,
}

/// `read`'s value, read again several times a second.
#[hook]
pub fn use_seconds(live: &LiveMatch, read: fn(&LiveMatch) -> u32) -> u32 {
    let redraw = use_force_update();
    let shown = read(live);
    use_effect_with((live.clone(), shown), move |(live, _)| {
        let live = live.clone();
        let timer = Interval::new(CLOCK_REFRESH_MS, move || {
            if read(&live) != shown {
                redraw.force_update();
            }
        });
        move || drop(timer)
    });
    shown
}

/// The time left, or the time taken where there is no limit and once the match is over.
#[kit::component]
pub fn Clock(MatchProps { live }: &MatchProps) -> Html {
    let seconds = use_seconds(live, |LiveMatch { state, clock, deadline, .. }| {
        let now = state.paused_at.unwrap_or_else(|| clock.now()).max(state.started_at);
        match (&state.result, deadline) {
            (Some(end), _) => (end.ended_at - state.started_at) as u32,
            (None, Some(deadline)) => (deadline - now - 0.001).ceil() as u32,
            (None, None) => (now - state.started_at) as u32,
        }
    });
    let running_out = live.deadline.is_some() && !live.is_over();
    let warn = running_out && live.is_playing() && [60, LOW_ON_TIME_S].contains(&seconds);
    use_effect_with(warn.then_some(seconds), |seconds| {
        if let Some(count) = seconds {
            announce(&t!("clock.seconds_left", count));
        }
    });
    let is_low = running_out && seconds <= LOW_ON_TIME_S;
    let class = classes!("clock", is_low.then_some("low"), (seconds >= DAY_S).then_some("days"));
    let label = if running_out { t!("clock.left") } else { t!("clock.played") };
    html! { <p {class} role="timer" translate="no" aria-label={label}>{ icon(Icon::CLOCK) }{ format::clock(seconds) }</p> }
}

/// The seconds until play begins, to show in place of a board.
#[kit::component]
pub fn Countdown(MatchProps { live }: &MatchProps) -> Html {
    let seconds = use_seconds(live, |live| (live.state.started_at - live.clock.now()).ceil().max(1.0) as u32);
    use_effect_with(seconds, |seconds| announce(&seconds.to_string()));
    html! {
        <div class="countdown" role="timer" aria-label={t!("countdown.label")}>
            <p class="eyebrow">{ t!("countdown.get_ready") }</p>
            if let Some([first, second]) = live.state.carried.as_deref() {
                <p>{ t!("countdown.second_game", first, second) }</p>
            }
            <div class="countdown-arch"><strong key={seconds}>{ seconds }</strong></div>
            <ul class="row centred">
                for player in &live.state.players {
                    <li key={player.seat.number()} class="row">
                        { avatar(&player.display_name, player.seat) }
                        { seated_name(player, live.state.your_seat == Some(player.seat)) }
                    </li>
                }
            </ul>
            if live.state.mode == Mode::Ranked {
                <p class="muted">{ live.state.unrated_code.and_then(format::unrated) }</p>
            }
        </div>
    }
}
