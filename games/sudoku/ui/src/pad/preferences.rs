//! How the player likes the pad, which this device remembers.

use catalogue::t;
use kit::hooks::use_flag;
use kit::storage::{Slot, use_other_tabs};
use kit::widgets::{Dialog, checkbox};
use serde::{Deserialize, Serialize};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub shows_more_tools: bool,
    pub is_digit_first: bool,
    pub shades_peers: bool,
    pub lights_digits: bool,
    pub lights_marks: bool,
    pub shows_counts: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            shows_more_tools: false,
            is_digit_first: false,
            shades_peers: true,
            lights_digits: true,
            lights_marks: true,
            shows_counts: true,
        }
    }
}

/// Picks out one of the preferences.
pub type Switch = fn(&mut Preferences) -> &mut bool;

fn slot() -> Slot {
    Slot::device("sudoku-pad", 1)
}

#[hook]
pub fn use_preferences() -> (Preferences, Callback<(Switch, bool)>) {
    let stored = || slot().load::<Preferences>().unwrap_or_default();
    let preferences = use_state_eq(stored);
    let setter = preferences.setter();
    use_other_tabs(slot(), move || setter.set(stored()));
    let set = use_callback(preferences.setter(), move |(switch, is_on): (Switch, bool), setter| {
        slot().update(|preferences| *switch(preferences) = is_on);
        setter.set(stored());
    });
    (*preferences, set)
}

#[derive(PartialEq, Properties)]
pub struct SettingsProps {
    pub preferences: Preferences,
    pub set: Callback<(Switch, bool)>,
}

#[kit::component]
pub fn SettingsButton(SettingsProps { preferences, set }: &SettingsProps) -> Html {
    let (is_open, set_open) = use_flag();
    let option = |label, switch: Switch| {
        checkbox(label, *switch(&mut { *preferences }), set.reform(move |is_on| (switch, is_on)))
    };
    html! {
        <>
            <button class="button" onclick={set_open.reform(|_| true)}>{ t!("pad.settings") }</button>
            if is_open {
                <Dialog title={t!("pad.settings")} onclose={set_open.reform(|()| false)}>
                    <div class="stack tight">
                        { option(t!("pad.digit_first"), |preferences| &mut preferences.is_digit_first) }
                        { option(t!("pad.shade_peers"), |preferences| &mut preferences.shades_peers) }
                        { option(t!("pad.light_digits"), |preferences| &mut preferences.lights_digits) }
                        { option(t!("pad.light_marks"), |preferences| &mut preferences.lights_marks) }
                        { option(t!("pad.show_counts"), |preferences| &mut preferences.shows_counts) }
                    </div>
                    <p class="small muted">{ t!("pad.more_keys") }</p>
                </Dialog>
            }
        </>
    }
}
