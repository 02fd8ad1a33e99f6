//! A game on the page: scoreboard, board and the buttons under them.

use std::rc::Rc;

use catalogue::t;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use kit::hooks::use_tap_guard;
use kit::page::{announce, focus};
use kit::sound::SoundSwitch;
use kit::widgets::{Icon, icon};
use match3::Status;
use match3_board::{Board, CURSOR, Player, use_scene, use_sound, words};
use yew::prelude::*;

use super::attempt::{Action, Attempt};
use super::ending::{self, ending};

const BOT_PAUSE_MS: u32 = 350;
const BOT: Icon = Icon("M5 8h14v11H5zm7 0V4M9 13v1m6-1v1M2 12v3m20-3v3");
pub const AGAIN: Icon = Icon("M4 12a8 8 0 1 0 3-6.2L4 9m0-5v5h5");

#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub attempt: Rc<Attempt>,
    pub act: Callback<Action>,
    /// The seed to start again with. Without one, each game is new.
    #[prop_or_default]
    pub seed: Option<u64>,
    /// Where to go after a win.
    #[prop_or_default]
    pub next: Option<Html>,
}

pub fn fresh_seed() -> u64 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u64
}

#[kit::component]
pub fn Table(TableProps { attempt, act, seed, next }: &TableProps) -> Html {
    let position = attempt.game.snapshot();
    let scene = use_scene(&position, &attempt.events, 1.0);
    use_sound(&scene);
    let is_over = position.status != Status::Playing;
    let shows_ending = is_over && scene.is_settled();
    use_tap_guard(shows_ending && !attempt.bot_is_playing);
    let moves_made = attempt.history.moves.len();

    let is_bots_turn = attempt.bot_is_playing && scene.is_settled() && !is_over;
    use_effect_with((is_bots_turn, moves_made), {
        let act = act.clone();
        move |_| {
            let timer = is_bots_turn.then(|| Timeout::new(BOT_PAUSE_MS, move || act.emit(Action::BotMove)));
            move || drop(timer)
        }
    });
    let news = (!attempt.events.is_empty()).then(|| words::outcome(&attempt.events, &position));
    use_effect_with(news, |news| {
        if let Some(news) = news {
            announce(news);
        }
    });
    use_effect_with(shows_ending && moves_made > 0, |&has_ended| {
        if has_ended && !is_busy_elsewhere() {
            focus(ending::HEADING);
        }
    });

    let seed = *seed;
    let restart = act.reform(move |_: MouseEvent| Action::Restart { seed: seed.unwrap_or_else(fresh_seed) });
    let play_again = use_focus_after(&restart);
    let is_players_turn = !is_over && !attempt.bot_is_playing;
    let player = is_players_turn
        .then(|| Player { legal_moves: attempt.game.legal_moves(), onmove: act.reform(Action::Play) });
    html! {
        <div class="level-table stack tight">
            { scene.scoreboard() }
            <Board {scene} {player} hint={attempt.hint}>
                if shows_ending {
                    { ending(attempt, next.clone(), play_again) }
                }
            </Board>
            { buttons(attempt, act, restart) }
            <p class="sr-only" role="status">{ attempt.hint.map(words::instruction) }</p>
        </div>
    }
}

/// The bot can end a game while the visitor is typing somewhere else on the page.
fn is_busy_elsewhere() -> bool {
    let other_controls = ":is(a, button, input, select, textarea):not(.level-table *)";
    document().active_element().is_some_and(|focused| focused.matches(other_controls).unwrap_or(false))
}

/// As `onclick`, but the board then takes the focus. The ending's button is gone once pressed, and would take the
/// keyboard's place with it.
#[hook]
fn use_focus_after(onclick: &Callback<MouseEvent>) -> Callback<MouseEvent> {
    let wants_focus = use_mut_ref(|| false);
    use_effect({
        let wants_focus = wants_focus.clone();
        move || {
            if wants_focus.take() {
                focus(CURSOR);
            }
        }
    });
    onclick.reform(move |event| {
        wants_focus.replace(true);
        event
    })
}

fn buttons(attempt: &Attempt, act: &Callback<Action>, restart: Callback<MouseEvent>) -> Html {
    let is_over = attempt.game.status() != Status::Playing;
    let restart_label = t!("table.restart");
    html! {
        <div class="row bench-tools">
            <button class="button" disabled={is_over} onclick={act.reform(|_| Action::Hint)}>
                { icon(Icon::BULB) }{ t!("table.hint") }
            </button>
            <button
                class="button"
                disabled={is_over}
                aria-pressed={(attempt.bot_is_playing && !is_over).to_string()}
                aria-label={t!("table.bot")}
                onclick={act.reform(|_| Action::ToggleBot)}
            >
                { icon(BOT) }
                <span class="bench-if-wide">{ t!("table.bot") }</span>
                <span class="bench-if-narrow">{ t!("table.bot_short") }</span>
            </button>
            <button class="button square" aria-label={restart_label} title={restart_label} onclick={restart}>
                { icon(AGAIN) }
            </button>
            <SoundSwitch />
        </div>
    }
}
