//! A few synthesised notes, and the switch that silences them.

use std::cell::LazyCell;

use catalogue::t;
use gloo::events::EventListener;
use gloo::utils::window;
use js_sys::Date;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContext, OscillatorType};
use yew::prelude::*;

use crate::storage::{Slot, use_other_tabs};
use crate::widgets::{Icon, icon};

const SPEAKER: Icon = Icon("M4 9h4l5-4v14l-5-4H4zM16.5 9q2 3 0 6M19.5 6.5q4 5.5 0 11");
const SPEAKER_OFF: Icon = Icon("M4 9h4l5-4v14l-5-4H4zM17 9.5l5 5m0-5l-5 5");

/// A browser holds sound back until the page has been touched. By then a tune older than this would mislead.
const STALE_MS: f64 = 1_500.0;
const NOTE_GAP_S: f64 = 0.085;

thread_local! {
    static AUDIO: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
}

#[derive(Clone, Copy)]
pub struct Tune {
    /// In hertz.
    pub pitches: &'static [f32],
    /// How long each note rings.
    pub ring_s: f64,
}

impl Tune {
    /// A piece being put down.
    pub const TAP: Self = Self { pitches: &[262.0], ring_s: 0.09 };
}

/// Plays the tunes one after another, unless sound is off.
pub fn play(tunes: Vec<Tune>) {
    if tunes.is_empty() || is_muted() {
        return;
    }
    let asked_at = Date::now();
    spawn_local(async move {
        if let Some(audio) = wake().await
            && Date::now() - asked_at < STALE_MS
        {
            let _ = schedule(&audio, &tunes);
        }
    });
}

async fn wake() -> Option<AudioContext> {
    let audio = AUDIO.with(|audio| (**audio).clone())?;
    JsFuture::from(audio.resume().ok()?).await.ok().map(|_| audio)
}

fn schedule(audio: &AudioContext, tunes: &[Tune]) -> Result<(), JsValue> {
    let mut at = audio.current_time();
    for &Tune { pitches, ring_s } in tunes {
        for &pitch in pitches {
            let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
            tone.set_type(OscillatorType::Triangle);
            tone.frequency().set_value(pitch);
            volume
                .gain()
                .set_value_at_time(0.16, at)?
                .exponential_ramp_to_value_at_time(0.001, at + ring_s)?;
            tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
            tone.start_with_when(at)?;
            tone.stop_with_when(at + ring_s)?;
            at += NOTE_GAP_S;
        }
        at += NOTE_GAP_S;
    }
    Ok(())
}

fn slot() -> Slot {
    Slot::device("muted", 1)
}

fn is_muted() -> bool {
    slot().load().unwrap_or(false)
}

#[kit::component]
pub fn SoundSwitch() -> Html {
    let muted = use_state_eq(is_muted);
    let set_muted = muted.setter();
    use_other_tabs(slot(), move || set_muted.set(is_muted()));
    // Safari starts sound only from within a gesture, and an opponent's move is not one.
    use_effect_with(*muted, |&muted| {
        let listeners = (!muted).then(|| {
            ["click", "keydown"].map(|event| {
                EventListener::once(&window(), event, |_| spawn_local(async { drop(wake().await) }))
            })
        });
        move || drop(listeners)
    });
    let (picture, label) =
        if *muted { (SPEAKER_OFF, t!("sound.turn_on")) } else { (SPEAKER, t!("sound.turn_off")) };
    let onclick = move |_| {
        slot().save(&!*muted);
        muted.set(!*muted);
        play(vec![Tune::TAP]);
    };
    html! { <button class="button square" aria-label={label} title={label} {onclick}>{ icon(picture) }</button> }
}
