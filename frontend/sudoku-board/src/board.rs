use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use protocol::{GameView, Move, MoveOutcome, SudokuView};
use sudoku::Cell;
use ui::format;
use ui::live::{Answer, LiveMatch, use_answers};
use ui::page::announce;
use ui::play::{racers, use_rival_news};
use ui::widgets::{Icon, icon, select};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::grid::{Grid, Highlight};
use crate::keypad::keypad;
use crate::keys::{self, Input};
use crate::notes::Notes;
use crate::pencil::Pencil;
use crate::standings::standings;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub live: LiveMatch,
    #[prop_or_default]
    pub highlights: Vec<(Cell, Highlight)>,
    /// More buttons beside "Notes" and "Erase".
    #[prop_or_default]
    pub tools: Html,
    /// Shown below the keypad.
    #[prop_or_default]
    pub children: Html,
}

/// One Sudoku match, for `ui::play::match_frame`. Give it the match's id as its key.
#[component]
pub fn SudokuBoard(props: &BoardProps) -> Html {
    let live = &props.live;
    let pencil = use_pencil(&live.state.match_id);
    let input = use_input(live, &pencil);
    use_answers(live, {
        let pencil = pencil.clone();
        move |answer| take_answer(answer, &pencil)
    });
    let rivals = match &live.state.view {
        GameView::Sudoku(view) => standings(live, view),
        _ => Vec::new(),
    };
    use_rival_news(&rivals);
    let shown_rival = use_state(|| None);
    let GameView::Sudoku(view) = &live.state.view else { return Html::default() };

    if live.is_over() {
        return final_grids(live, view, shown_rival);
    }
    let Pencil { selected, noting, notes, wrong, .. } = *pencil.state.borrow();
    let onselect = Callback::from(move |cell| pencil.update(|pencil| pencil.select(Some(cell))));
    html! {
        <>
            <div class="match-standings">{ racers(rivals) }</div>
            <div class="match-board">
                if live.me().is_some() {
                    <Grid
                        givens={view.givens.clone()}
                        entries={view.board_state.clone()}
                        pending={live.pending.iter().filter_map(entry).collect::<Vec<_>>()}
                        highlights={props.highlights.clone()}
                        {notes} {wrong} {selected} {onselect}
                    />
                } else {
                    <div class="sudoku-veil">
                        <p class="card">{ icon(Icon::EYE) }{ " The grids stay hidden until the race is over." }</p>
                    </div>
                }
            </div>
            <div class="match-controls">
                if can_move(live, view) {
                    { keypad(view, noting, &input, props.tools.clone()) }
                } else if live.me().is_some() {
                    <p class="notice" role="status">{ "You are out of this race. Stay to see how it ends." }</p>
                }
                { props.children.clone() }
            </div>
        </>
    }
}

/// The viewer's own grid, or whichever other they pick.
fn final_grids(live: &LiveMatch, view: &SudokuView, picked: UseStateHandle<Option<u8>>) -> Html {
    let players = &live.state.players;
    let seat = picked.or(live.state.your_seat).unwrap_or(1);
    let rival = (players.iter().find(|player| player.seat == seat))
        .and_then(|player| view.participants_state.iter().find(|other| other.user_id == player.user_id));
    let entries = rival.map_or(Some(&view.board_state), |rival| rival.board_state.as_ref());
    let names = players.iter().map(|player| (player.seat, player.display_name.clone()));
    html! {
        <>
            <div class="match-board">
                <Grid givens={view.givens.clone()} entries={entries.cloned().unwrap_or_default()} />
            </div>
            if players.len() > 1 {
                <div class="match-controls">
                    { select("Whose grid", names, &seat, Callback::from(move |seat| picked.set(Some(seat)))) }
                </div>
            }
        </>
    }
}

fn can_move(live: &LiveMatch, view: &SudokuView) -> bool {
    live.is_playing() && live.me().is_some_and(|me| !view.eliminated_user_ids.contains(&me.user_id))
}

fn entry(play: &Move) -> Option<(Cell, u8)> {
    Some((Cell::new(play.cell?)?, play.value?))
}

fn take_answer(answer: &Answer, pencil: &PencilHandle) {
    let Some((cell, digit)) = entry(&answer.play) else { return };
    let correct = match &answer.outcome {
        Ok(MoveOutcome::Sudoku(outcome)) => {
            announce(&format!("{digit} is {}.", if outcome.correct { "right" } else { "wrong" }));
            Some(outcome.correct)
        }
        Ok(_) => None,
        Err(refusal) => {
            announce(&format::error(refusal));
            None
        }
    };
    pencil.update(|pencil| pencil.answered(cell, digit, correct));
}

/// Changes take effect at once, so that keys pressed faster than the page renders see each other.
#[derive(Clone)]
struct PencilHandle {
    state: Rc<RefCell<Pencil>>,
    match_id: Rc<str>,
    redraw: UseForceUpdateHandle,
}

impl PencilHandle {
    fn update(&self, change: impl FnOnce(&mut Pencil)) {
        let mut pencil = self.state.borrow().clone();
        change(&mut pencil);
        let before = self.state.replace(pencil.clone());
        if before.notes != pencil.notes {
            pencil.notes.save(&self.match_id);
        }
        if before != pencil {
            self.redraw.force_update();
        }
    }
}

#[hook]
fn use_pencil(match_id: &str) -> PencilHandle {
    let state = use_mut_ref(|| Pencil::with_notes(Notes::load(match_id)));
    PencilHandle { state, match_id: match_id.into(), redraw: use_force_update() }
}

/// The keypad's callback. Keys reach it from anywhere on the page but a text field or a dialog.
#[hook]
fn use_input(live: &LiveMatch, pencil: &PencilHandle) -> Callback<Input> {
    let (live, pencil) = (live.clone(), pencil.clone());
    let listening = matches!(&live.state.view, GameView::Sudoku(view) if can_move(&live, view));
    let input = Callback::from(move |input| {
        let GameView::Sudoku(view) = &live.state.view else { return };
        let mut play = None;
        pencil.update(|pencil| play = pencil.input(input, view));
        play.into_iter().for_each(|play| live.play.emit(play));
    });
    use_effect_with(listening.then(|| input.clone()), |input| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener = input.clone().map(|input| {
            EventListener::new_with_options(&document(), "keydown", options, move |event| {
                if let Some(pressed) = event.dyn_ref().and_then(read_key) {
                    event.prevent_default();
                    input.emit(pressed);
                }
            })
        });
        move || drop(listener)
    });
    input
}

fn read_key(event: &KeyboardEvent) -> Option<Input> {
    let elsewhere = event.target_dyn_into::<Element>()?.closest("dialog, input, select, textarea").ok()?;
    if elsewhere.is_some() || event.ctrl_key() || event.meta_key() {
        return None;
    }
    let input = keys::read(&event.key(), &event.code(), event.shift_key() || event.alt_key())?;
    (!event.repeat() || matches!(input, Input::Step(..))).then_some(input)
}
