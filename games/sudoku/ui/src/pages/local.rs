//! The page of a game that is kept on this device.

use std::cell::Cell;
use std::rc::Rc;

use catalogue::t;
use gloo::timers::callback::Interval;
use js_sys::Date;
use kit::format;
use kit::hooks::{use_action, use_flag, use_tap_guard};
use kit::page::{focus, use_title};
use kit::review::local_review_button;
use kit::storage::use_other_tabs;
use kit::widgets::{Icon, dead_end, icon};
use protocol::Seat;
use yew::prelude::*;

use super::pause::use_pause;
use super::start::another_button;
use crate::grid::{GridView, Highlight};
use crate::hints::use_hints;
use crate::local_game::LocalGame;
use crate::marks::Marks;
use crate::pad::{self, Request, Sheet, Verdict, use_pad};
use crate::{difficulty, pace};

const TICK_MS: u32 = 500;
/// A longer gap between two looks at the time means that the device was asleep.
const LONGEST_TICK_MS: f64 = 5_000.0;

#[derive(PartialEq, Properties)]
pub struct LocalPageProps {
    pub id: AttrValue,
}

#[kit::component]
pub fn LocalPage(LocalPageProps { id }: &LocalPageProps) -> Html {
    use_title(t!("solo.title"));
    let redraw = use_force_update();
    let onchange = use_callback((), move |(), ()| redraw.force_update());
    use_other_tabs(LocalGame::slot(), {
        let onchange = onchange.clone();
        move || onchange.emit(())
    });
    let game = LocalGame::find(id);
    use_tap_guard(game.as_ref().is_some_and(LocalGame::is_solved));
    match game {
        Some(game) if game.is_solved() => html! { <Solved {game} /> },
        Some(game) => html! { <Playing {game} {onchange} /> },
        None => dead_end(t!("local.missing.title"), t!("local.missing.explanation")),
    }
}

#[derive(PartialEq, Properties)]
struct GameProps {
    game: LocalGame,
    #[prop_or_default]
    onchange: Callback<()>,
}

#[kit::component]
fn Playing(GameProps { game, onchange }: &GameProps) -> Html {
    let pause = use_pause();
    let wind = use_clock(&game.id, !pause.is_on, onchange);
    let hints = use_hints(game.known());
    let (shows_wrong, show_wrong) = use_flag();
    let sheet = Sheet {
        id: Some(game.id.as_str().into()),
        givens: game.givens,
        entries: game.entries,
        is_checked: !game.is_on_paper,
        allows_aids: true,
    };
    let pad = use_pad(sheet, Marks::default(), pause.cover.is_none().then(|| judge(game, wind)));
    let mut highlights = hints.highlights;
    highlights.extend(
        game.wrong_cells().filter(|_| shows_wrong && game.is_full()).map(|cell| (cell, Highlight::Target)),
    );
    html! {
        <div class="match playing game-sudoku">
            { bar(game) }
            <div class="match-board">{ pause.cover.clone().unwrap_or_else(|| pad.grid(Vec::new(), highlights)) }</div>
            <div class="match-controls" inert={pause.cover.is_some()}>
                { pad.keypad(html! { <>{ hints.button }{ pause.button }</> }) }
                if game.is_full() {
                    <div class="notice" role="status">
                        <p class="grow">{ t!("local.full_but_wrong") }</p>
                        <button class="button small" onclick={show_wrong.reform(|_| true)}>{ t!("local.show_wrong") }</button>
                    </div>
                }
                { hints.panel }
            </div>
        </div>
    }
}

/// Runs the game's clock. The callback brings it up to this moment, and has the page drawn again.
#[hook]
fn use_clock(id: &str, is_running: bool, onchange: &Callback<()>) -> Callback<()> {
    let wind = use_memo((id.to_owned(), is_running), |(id, _)| {
        let (id, onchange, looked_at) = (id.clone(), onchange.clone(), Rc::new(Cell::new(Date::now())));
        Callback::from(move |()| {
            let passed = Date::now() - looked_at.replace(Date::now());
            LocalGame::update(&id, |game| game.elapsed_ms += passed.clamp(0.0, LONGEST_TICK_MS) as u64);
            onchange.emit(());
        })
    });
    use_effect_with(is_running.then(|| Callback::clone(&wind)), |wind| {
        let timer = wind.clone().map(|wind| Interval::new(TICK_MS, move || wind.emit(())));
        move || drop(timer)
    });
    Callback::clone(&wind)
}

fn judge(game: &LocalGame, wind_clock: Callback<()>) -> pad::Game {
    let game = game.clone();
    Callback::from(move |request| {
        LocalGame::update(&game.id, |stored| match request {
            Request::Play(play) => stored.enter(play),
            Request::RubOut(cell) => stored.entries.clear(cell),
            Request::TakeBack(_) => {}
        });
        wind_clock.emit(());
        match request {
            Request::Play(play) if !game.is_on_paper => {
                Some(if game.is_right(play) { Verdict::Right } else { Verdict::Wrong })
            }
            _ => None,
        }
    })
}

fn bar(game: &LocalGame) -> Html {
    html! {
        <div class="match-top">
            <h1 class="sr-only">{ t!("solo.title") }</h1>
            <div class="match-bar">
                <p class="link-status">{ if game.is_on_paper { t!("local.on_paper") } else { t!("local.on_this_device") } }</p>
                <p class="clock" role="timer" translate="no" aria-label={t!("local.time_played")}>
                    { icon(Icon::CLOCK) }{ format::clock((game.elapsed_ms / 1_000) as u32) }
                </p>
                <p class="small muted">{ difficulty::name(game.difficulty) }</p>
            </div>
        </div>
    }
}

#[kit::component]
fn Solved(GameProps { game, .. }: &GameProps) -> Html {
    let action = use_action();
    use_effect_with(game.clone(), |game| {
        focus("#verdict");
        pace::note(&game.id, None, Date::now(), &game.as_played(), Seat::FIRST);
    });
    html! {
        <div class="match over game-sudoku">
            { bar(game) }
            <section class="card stack result won" aria-label={t!("local.result")}>
                <div class="stack tight result-head">
                    { icon(Icon::TROPHY) }
                    <h2 id="verdict" tabindex="-1">{ t!("local.solved") }</h2>
                    <p class="muted">{ format::mistakes(game.mistakes()) }</p>
                </div>
                <div class="row centred">
                    { another_button(game.difficulty, game.is_on_paper, &action) }
                    { local_review_button(game.as_played(), Seat::FIRST) }
                </div>
            </section>
            <div class="match-board"><GridView givens={game.givens} entries={game.entries} /></div>
        </div>
    }
}
