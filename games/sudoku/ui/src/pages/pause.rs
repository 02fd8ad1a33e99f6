//! Pausing practice, by its button or by looking away.

use catalogue::t;
use gloo::events::EventListener;
use gloo::utils::document;
use kit::page::{focus, is_visible};
use kit::routes;
use kit::storage::Slot;
use kit::widgets::{Icon, icon};
use yew::prelude::*;

pub struct Pause {
    /// Whether the clock should stand still.
    pub is_on: bool,
    pub button: Html,
    /// What hides the grid, while the player has asked for the pause.
    pub cover: Option<Html>,
}

/// So that a pause outlasts a reload.
fn paused_page() -> Slot {
    Slot::tab("sudoku-paused", 1)
}

#[hook]
pub fn use_pause() -> Pause {
    let asked = use_state(|| paused_page().load::<String>() == Some(routes::path()));
    let is_asked_for = *asked;
    let ask = Callback::from(move |is_on: bool| {
        paused_page().save(&is_on.then(routes::path));
        asked.set(is_on);
    });
    let redraw = use_force_update();
    use_memo((), move |()| {
        EventListener::new(&document(), "visibilitychange", move |_| redraw.force_update())
    });
    let was_asked_for = use_mut_ref(|| false);
    use_effect_with(is_asked_for, move |&is_asked_for| {
        if was_asked_for.replace(is_asked_for) != is_asked_for {
            focus(if is_asked_for { ".sudoku-veil button" } else { ".sudoku-cell[tabindex='0']" });
        }
    });
    let label = t!("pause.pause");
    let cover = is_asked_for.then(|| {
        html! {
            <div class="sudoku-veil">
                <button class="button primary large" onclick={ask.reform(|_| false)}>{ icon(Icon::PLAY) }{ t!("pause.resume") }</button>
            </div>
        }
    });
    Pause {
        is_on: is_asked_for || !is_visible(),
        button: html! { <button class="button square" aria-label={label} title={label} onclick={ask.reform(|_| true)}>{ icon(Icon::PAUSE) }</button> },
        cover,
    }
}
