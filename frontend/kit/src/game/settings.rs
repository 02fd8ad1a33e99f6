//! A game's part of the host's form, and the fields that games have in common.

use catalogue::t;
use protocol::{GameTypes, Mode, Pace};
use yew::prelude::*;

use crate::format;
use crate::widgets::select;

const USUAL_TIME_LIMITS_S: [u32; 5] = [300, 600, 900, 1200, 1500];

pub struct SettingsForm<G: GameTypes> {
    pub current: G::Settings,
    /// The change that is on its way to the room. Showing it keeps a control from jumping back meanwhile.
    pub asked: G::SettingsChange,
    /// The room's last settings with a puzzle or level of the host's own, which the form can offer again. A ranked
    /// room has none.
    pub last_own: Option<G::Settings>,
    pub mode: Mode,
    /// Set where only the settings of that pace are to be offered.
    pub pace: Option<Pace>,
    pub send: Callback<G::SettingsChange>,
}

impl<G: GameTypes> SettingsForm<G> {
    /// A handler that sends the one change which `set` makes.
    pub fn sets<T: 'static>(&self, set: fn(&mut G::SettingsChange, T)) -> Callback<T> {
        self.send.reform(move |value| {
            let mut change = G::SettingsChange::default();
            set(&mut change, value);
            change
        })
    }
}

/// Offers the `usual` values, which are in order, and the current one, which the API may have set to anything.
pub fn number_select(
    label: &'static str,
    usual: &[u32],
    current: u32,
    text: fn(u32) -> String,
    pick: Callback<u32>,
) -> Html {
    let mut values = usual.to_vec();
    if let Err(place) = values.binary_search(&current) {
        values.insert(place, current);
    }
    select(label, values.into_iter().map(|value| (value, text(value))), &current, pick)
}

/// A number of seconds, where 0 reads "None".
pub fn duration_select(label: &'static str, usual: &[u32], current: u32, pick: Callback<u32>) -> Html {
    let text =
        |seconds| if seconds == 0 { t!("settings.none").to_owned() } else { format::duration(seconds) };
    number_select(label, usual, current, text, pick)
}

/// A race's time limit, in minutes.
pub fn time_limit_select(minutes: f64, pick: Callback<f64>) -> Html {
    let pick = pick.reform(|seconds| f64::from(seconds) / 60.0);
    duration_select(t!("settings.time_limit"), &USUAL_TIME_LIMITS_S, format::to_seconds(minutes), pick)
}
