//! The pile's size and the turn clock, in words and in the host's form.

use catalogue::t;
use kit::format;
use kit::game::{SettingsForm, duration_select, number_select};
use nim_online::{Nim, NimSettings};
use yew::{Html, html};

const USUAL_PILES: [u32; 4] = [7, 12, 21, 40];
const USUAL_TURNS_S: [u32; 4] = [10, 30, 60, 600];

pub fn facts(settings: &NimSettings) -> Vec<String> {
    let time = format::duration(settings.seconds_per_turn.into());
    vec![t!("sticks", count = settings.sticks), t!("settings.time_per_turn", time)]
}

pub fn fields(form: &SettingsForm<Nim>) -> Html {
    let sticks = form.asked.sticks.unwrap_or(form.current.sticks);
    let seconds = form.asked.seconds_per_turn.unwrap_or(form.current.seconds_per_turn);
    let set_sticks = form.sets(|change, sticks: u32| change.sticks = sticks.try_into().ok());
    let set_seconds = form.sets(|change, seconds: u32| change.seconds_per_turn = seconds.try_into().ok());
    let pile_text = |count: u32| t!("sticks", count);
    html! {
        <>
            { number_select(t!("settings.pile"), &USUAL_PILES, sticks.into(), pile_text, set_sticks) }
            { duration_select(t!("settings.turn_clock"), &USUAL_TURNS_S, seconds.into(), set_seconds) }
        </>
    }
}
