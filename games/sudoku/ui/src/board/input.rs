//! From a key or a tap to a move, and from the server's answer back to the board.

use std::cell::RefCell;
use std::rc::Rc;

use catalogue::t;
use kit::hooks::use_keys;
use kit::live::{GameAnswer, LiveGame, use_answers};
use kit::page::announce;
use kit::storage::use_other_tabs;
use sudoku::Cell;
use sudoku_online::Sudoku;
use web_sys::Element;
use yew::prelude::*;

use super::input_state::{InputState, Reaction, Verdict};
use super::keys::{self, Input};
use crate::grid::focus_cell;
use crate::notes::{self, Notes};
use crate::view;

/// What [`use_controls`] returns.
pub struct Controls {
    pub state: InputState,
    pub onselect: Callback<Cell>,
    /// `None` unless the viewer can move.
    pub oninput: Option<Callback<Input>>,
}

/// Keys are taken from anywhere on the page but a text field or a dialog.
#[hook]
pub fn use_controls(live: &LiveGame<Sudoku>) -> Controls {
    let match_id = &live.state.match_id;
    let store = InputStore {
        state: use_mut_ref(|| InputState::with_notes(Notes::load(match_id))),
        match_id: match_id.as_str().into(),
        redraw: use_force_update(),
    };
    let oninput = can_move(live).then(|| input_handler(live, store.clone()));
    use_keys(read_key, oninput.clone());
    use_answers(live, {
        let store = store.clone();
        move |answer| take_answer(answer, &store)
    });
    use_other_tabs(notes::slot(), {
        let store = store.clone();
        move || store.reload_notes()
    });
    let state = store.state.borrow().clone();
    let onselect = Callback::from(move |cell| store.update(|state| state.select(cell)));
    Controls { state, onselect, oninput }
}

/// Changes take effect and are saved at once, so that keys pressed faster than the page renders see each other.
#[derive(Clone)]
struct InputStore {
    state: Rc<RefCell<InputState>>,
    match_id: Rc<str>,
    redraw: UseForceUpdateHandle,
}

impl InputStore {
    /// Starts from the stored notes, which another tab may have changed.
    fn update<T>(&self, change: impl FnOnce(&mut InputState) -> T) -> T {
        let stored_notes = Notes::load(&self.match_id);
        let mut after = self.state.borrow().clone();
        after.notes = stored_notes;
        let result = change(&mut after);
        if after.notes != stored_notes {
            after.notes.save(&self.match_id);
        }
        let before = self.state.replace(after.clone());
        if before != after {
            self.redraw.force_update();
        }
        result
    }

    fn reload_notes(&self) {
        self.update(|_| {});
    }
}

fn can_move(live: &LiveGame<Sudoku>) -> bool {
    let is_eliminated = live.me().is_some_and(|me| live.view.eliminated_user_ids.contains(&me.user_id));
    live.is_playing() && !is_eliminated
}

fn input_handler(live: &LiveGame<Sudoku>, store: InputStore) -> Callback<Input> {
    let filled = view::filled_so_far(&live.view);
    let live = live.clone();
    Callback::from(move |input| {
        if let Some(reaction) = store.update(|state| state.take_input(input, &filled)) {
            react(reaction, &live, &store);
        }
    })
}

fn react(reaction: Reaction, live: &LiveGame<Sudoku>, store: &InputStore) {
    match reaction {
        Reaction::Play(play) => live.play.emit(play),
        Reaction::TakeBack(play) => {
            if live.take_back.emit(play) {
                store.update(|state| state.take_verdict(play, Verdict::NotCounted));
                announce(&t!("announce.taken_back", digit = play.digit));
            } else {
                announce(&t!("announce.already_sent", digit = play.digit));
            }
        }
        // Not in an effect, which could run late and take the focus back from a cell that was picked since.
        Reaction::Focus(cell) => focus_cell(cell),
        Reaction::AlreadyWrong(digit) => announce(&t!("announce.already_wrong", digit)),
        Reaction::NotesOn => announce(t!("announce.notes_on")),
        Reaction::NotesOff => announce(t!("announce.notes_off")),
        Reaction::NoteAdded(digit) => announce(&t!("announce.note_added", digit)),
        Reaction::NoteRemoved(digit) => announce(&t!("announce.note_removed", digit)),
    }
}

fn take_answer(answer: &GameAnswer<Sudoku>, store: &InputStore) {
    let digit = answer.play.digit;
    let (verdict, announcement) = match &answer.outcome {
        Ok(outcome) if outcome.correct => (Verdict::Right, t!("announce.right", digit)),
        Ok(_) => (Verdict::Wrong, t!("announce.wrong", digit)),
        Err(refusal) => (Verdict::NotCounted, refusal.text.to_string()),
    };
    announce(&announcement);
    store.update(|state| state.take_verdict(answer.play, verdict));
}

fn read_key(event: &KeyboardEvent) -> Option<Input> {
    let target = event.target_dyn_into::<Element>()?;
    let is_elsewhere = target.closest("dialog, input, select, textarea").ok()?.is_some();
    if is_elsewhere || event.ctrl_key() || event.meta_key() {
        return None;
    }
    let input = keys::read(&event.key(), &event.code(), event.shift_key() || event.alt_key())?;
    let may_repeat = matches!(input, Input::Step { .. });
    (may_repeat || !event.repeat()).then_some(input)
}
