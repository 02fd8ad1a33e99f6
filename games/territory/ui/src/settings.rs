//! The turn clock, in words and in the host's form.

use catalogue::t;
use kit::format;
use kit::game::{SettingsForm, duration_select};
use protocol::Mode;
use territory_online::{Territory, TerritorySettings};
use yew::Html;

/// The form's value for a game with no clock.
const NO_CLOCK: u16 = 0;
const USUAL_TURNS_S: [u32; 7] = [10, 20, 30, 60, 120, 300, 600];

pub fn facts(settings: &TerritorySettings) -> Vec<String> {
    let clock = match settings.turn_limit_s {
        Some(seconds) => t!("settings.time_per_turn", time = format::duration(seconds.into())),
        None => t!("settings.no_turn_clock").to_owned(),
    };
    vec![clock]
}

pub fn fields(form: &SettingsForm<Territory>) -> Html {
    let limit = form.asked.turn_limit_s.unwrap_or(form.current.turn_limit_s);
    let set_limit = form.sets(|change, seconds: u32| {
        let limit = u16::try_from(seconds).ok().filter(|&seconds| seconds != NO_CLOCK);
        change.turn_limit_s = Some(limit);
    });
    let current = limit.unwrap_or(NO_CLOCK).into();
    duration_select(t!("settings.turn_clock"), &offered_limits(form.mode), current, set_limit)
}

/// A ranked game must have a clock.
fn offered_limits(mode: Mode) -> Vec<u32> {
    let no_clock = (mode == Mode::Casual).then_some(NO_CLOCK.into());
    no_clock.into_iter().chain(USUAL_TURNS_S).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_is_one_fact() {
        assert_eq!(facts(&TerritorySettings { turn_limit_s: None }), ["No turn clock"]);
        assert_eq!(facts(&TerritorySettings { turn_limit_s: Some(90) }), ["1 min 30 s a turn"]);
    }

    #[test]
    fn only_a_casual_game_is_offered_no_clock() {
        assert_eq!(offered_limits(Mode::Casual)[..2], [0, 10]);
        assert_eq!(offered_limits(Mode::Ranked), USUAL_TURNS_S);
    }
}
