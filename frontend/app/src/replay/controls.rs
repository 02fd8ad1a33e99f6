//! The timeline's controls, and their keys.

use catalogue::{t, t_html};
use kit::format;
use kit::widgets::{Icon, choice, icon};
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::playback::{Command, Playback, SPEEDS};

const START: Icon = Icon("M6 5v14M18 5l-8 7 8 7z");
const PAUSE: Icon = Icon("M8 5v14M16 5v14");
const FORWARD: Icon = Icon("M9 5l7 7-7 7");
const END: Icon = Icon("M18 5v14M6 5l8 7-8 7z");

pub fn clock(time_ms: f64) -> String {
    format::clock((time_ms / 1_000.0) as u32)
}

pub fn controls(playback: &Playback, caption: &str, send: &Callback<Command>) -> Html {
    let Playback { timeline, index, time_ms, playing, speed } = playback;
    let button = |class: &'static str, label: &'static str, picture, command| {
        html! { <button {class} aria-label={label} title={label} onclick={send.reform(move |_| command)}>{ icon(picture) }</button> }
    };
    let (label, picture) =
        if *playing { (t!("replay.pause"), PAUSE) } else { (t!("replay.play"), Icon::PLAY) };
    let last = timeline.last_index();
    let oninput = send.reform(|event: InputEvent| {
        Command::Seek(event.target_unchecked_into::<HtmlInputElement>().value_as_number())
    });
    html! {
        <section class="card transport" aria-label={t!("replay.playback")}>
            // While it plays, moves come faster than they could be read out.
            <p class="transport-caption small" aria-live={if *playing { "off" } else { "polite" }} aria-atomic="true">
                <b>{ t!("replay.position", index, last) }</b>{ " " }{ caption }
            </p>
            <div class="transport-timeline small">
                <span>{ clock(*time_ms) }</span>
                <input
                    type="range"
                    aria-label={t!("replay.timeline")}
                    aria-valuetext={t!("replay.position_and_time", index, last, time = clock(*time_ms))}
                    max={(timeline.duration_ms as u64).to_string()}
                    value={(*time_ms as u64).to_string()}
                    {oninput}
                />
                <span>{ clock(timeline.duration_ms) }</span>
            </div>
            <div class="transport-buttons">
                { button("button", t!("replay.to_start"), START, Command::Start) }
                { button("button", t!("replay.previous"), Icon::BACK, Command::Back) }
                { button("button primary", label, picture, Command::PlayOrPause) }
                { button("button", t!("replay.next"), FORWARD, Command::Forward) }
                { button("button", t!("replay.to_end"), END, Command::End) }
            </div>
            { choice(t!("replay.speed"), SPEEDS.map(|speed| (speed, t!("replay.times", speed))), speed, send.reform(Command::Speed)) }
        </section>
    }
}

pub fn key_help() -> Html {
    let key = |name: &'static str| html! { <kbd>{ name }</kbd> };
    let [space, home, end] =
        [t!("replay.keys.space"), t!("replay.keys.home"), t!("replay.keys.end")].map(key);
    let [left, right, up, down] = ["←", "→", "↑", "↓"].map(key);
    html! {
        <p class="replay-keys small muted">
            { t_html!("replay.keys.help", space, left, right, home, end, up, down) }
        </p>
    }
}

/// A focused button keeps Space. The speeds keep the up and down arrows, which are enough to choose one.
pub fn read_key(event: &KeyboardEvent) -> Option<Command> {
    if event.alt_key() || event.ctrl_key() || event.meta_key() {
        return None;
    }
    let is_on_button =
        event.target_dyn_into::<Element>().is_some_and(|target| target.matches("button") == Ok(true));
    match event.key().as_str() {
        "ArrowLeft" => Some(Command::Back),
        "ArrowRight" => Some(Command::Forward),
        "Home" => Some(Command::Start),
        "End" => Some(Command::End),
        " " if !is_on_button => Some(Command::PlayOrPause),
        _ => None,
    }
}
