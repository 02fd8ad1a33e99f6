//! From a key or a tap to a move, and from the server's answer back to the pencil.

use std::cell::RefCell;
use std::rc::Rc;

use protocol::{GameView, Move, MoveOutcome, SudokuView};
use sudoku::Cell;
use ui::format;
use ui::hooks::use_keys;
use ui::live::{Answer, LiveMatch};
use ui::page::announce;
use web_sys::Element;
use yew::prelude::*;

use crate::keys::{self, Input};
use crate::notes::Notes;
use crate::pencil::Pencil;

pub fn can_move(live: &LiveMatch, view: &SudokuView) -> bool {
    live.is_playing() && live.me().is_some_and(|me| !view.eliminated_user_ids.contains(&me.user_id))
}

pub fn entry(play: &Move) -> Option<(Cell, u8)> {
    Some((Cell::new(play.cell?)?, play.value?))
}

pub fn take_answer(answer: &Answer, pencil: &PencilHandle) {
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
pub struct PencilHandle {
    pub state: Rc<RefCell<Pencil>>,
    match_id: Rc<str>,
    redraw: UseForceUpdateHandle,
}

impl PencilHandle {
    pub fn update(&self, change: impl FnOnce(&mut Pencil)) {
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
pub fn use_pencil(match_id: &str) -> PencilHandle {
    let state = use_mut_ref(|| Pencil::with_notes(Notes::load(match_id)));
    PencilHandle { state, match_id: match_id.into(), redraw: use_force_update() }
}

/// The keypad's callback. Keys reach it from anywhere on the page but a text field or a dialog.
#[hook]
pub fn use_input(live: &LiveMatch, pencil: &PencilHandle) -> Callback<Input> {
    let (live, pencil) = (live.clone(), pencil.clone());
    let listening = matches!(&live.state.view, GameView::Sudoku(view) if can_move(&live, view));
    let input = Callback::from(move |input| {
        let GameView::Sudoku(view) = &live.state.view else { return };
        let mut play = None;
        pencil.update(|pencil| play = pencil.input(input, view));
        play.into_iter().for_each(|play| live.play.emit(play));
    });
    use_keys(read_key, listening.then(|| input.clone()));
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
