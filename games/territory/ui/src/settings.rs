//! The turn clock, in words and in the host's form.

use catalogue::t;
use kit::format;
use kit::game::{SettingsForm, duration_select};
use protocol::{Mode, Pace};
use territory_online::{Territory, TerritorySettings, TerritorySettingsChange};
use yew::Html;

/// The form's value for a game with no clock.
const NO_CLOCK: u32 = 0;
const DAY_S: u32 = 86_400;
const LIVE_TURNS_S: [u32; 7] = [10, 20, 30, 60, 120, 300, 600];
const SLOW_TURNS_S: [u32; 4] = [DAY_S, 2 * DAY_S, 3 * DAY_S, 7 * DAY_S];

pub fn facts(settings: &TerritorySettings) -> Vec<String> {
    let clock = match turn_s(settings) {
        NO_CLOCK => t!("settings.no_turn_clock").to_owned(),
        seconds => t!("settings.time_per_turn", time = format::duration(seconds)),
    };
    vec![clock]
}

pub fn fields(form: &SettingsForm<Territory>) -> Html {
    let asked = TerritorySettings {
        turn_limit_s: form.asked.turn_limit_s.flatten(),
        turn_limit_days: form.asked.turn_limit_days.flatten(),
    };
    let shown = if form.asked == TerritorySettingsChange::default() { &form.current } else { &asked };
    duration_select(
        t!("settings.turn_clock"),
        &offered_limits(form),
        turn_s(shown),
        form.send.reform(with_turn),
    )
}

pub fn slow() -> TerritorySettingsChange {
    with_turn(3 * DAY_S)
}

fn turn_s(settings: &TerritorySettings) -> u32 {
    let slow = settings.turn_limit_days.map(|days| (days * f64::from(DAY_S)).round() as u32);
    slow.or(settings.turn_limit_s.map(u32::from)).unwrap_or(NO_CLOCK)
}

fn with_turn(seconds: u32) -> TerritorySettingsChange {
    if seconds == NO_CLOCK || LIVE_TURNS_S.contains(&seconds) {
        let limit = u16::try_from(seconds).ok().filter(|_| seconds != NO_CLOCK);
        return TerritorySettingsChange { turn_limit_s: Some(limit), turn_limit_days: None };
    }
    TerritorySettingsChange {
        turn_limit_s: None,
        turn_limit_days: Some(Some(f64::from(seconds) / f64::from(DAY_S))),
    }
}

/// A ranked game must have a clock.
fn offered_limits(form: &SettingsForm<Territory>) -> Vec<u32> {
    let live = (form.mode == Mode::Casual).then_some(NO_CLOCK).into_iter().chain(LIVE_TURNS_S);
    match form.pace {
        Some(Pace::Slow) => SLOW_TURNS_S.into(),
        Some(_) => live.collect(),
        None => live.chain(SLOW_TURNS_S).collect(),
    }
}
