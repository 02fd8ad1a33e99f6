//! The pad: a grid that can be played on and its buttons, for a race, for practice and for a drill alike.

mod keypad;
mod keys;
mod preferences;
mod selection;
mod state;

use std::cell::RefCell;
use std::rc::Rc;

use catalogue::t;
use kit::hooks::use_keys;
use kit::page::announce;
use kit::storage::use_other_tabs;
use sudoku::Cell;
use sudoku_online::SudokuMove;
use web_sys::Element;
use yew::prelude::*;

use self::keypad::Keypad;
use self::keys::{Held, Input};
use self::preferences::{Preferences, Switch, use_preferences};
use self::state::{PadState, Reaction};
pub use self::state::{Request, Sheet, Verdict};
use crate::grid::{Gesture, GridView, Highlight, focus_cell};
use crate::marks::{Layer, Marks};

/// Carries out a request, and gives the verdict on its move if there is one at once.
pub type Game = Callback<Request, Option<Verdict>>;

/// What [`use_pad`] returns.
pub struct Pad {
    store: Store,
    ongesture: Callback<Gesture>,
    oninput: Callback<Input>,
    preferences: Preferences,
    set_preference: Callback<(Switch, bool)>,
}

/// Without a `game` the pad takes no digits. Keys are taken from anywhere on the page but a text field or a dialog.
/// `first_marks` are for a sheet with no id. Another sheet needs another instance.
#[hook]
pub fn use_pad(sheet: Sheet, first_marks: Marks, game: Option<Game>) -> Pad {
    let (preferences, set_preference) = use_preferences();
    let is_playable = game.is_some();
    let store = Store {
        state: use_mut_ref(|| PadState::with_marks(sheet.id.as_deref().map_or(first_marks, Marks::load))),
        latest: use_mut_ref(|| (sheet.clone(), None)),
        redraw: use_force_update(),
    };
    store.latest.replace((sheet, game));
    store.state.borrow_mut().held.take_if(|_| !preferences.is_digit_first || !is_playable);
    let oninput = use_callback((), {
        let store = store.clone();
        move |input, ()| store.react_to(|state, sheet| state.take_input(input, sheet))
    });
    let ongesture = use_callback((), {
        let store = store.clone();
        move |gesture, ()| store.react_to(|state, sheet| state.take_gesture(gesture, sheet))
    });
    use_keys(read_key, is_playable.then(|| oninput.clone()));
    let [corners, centres, colours] = Layer::ALL.map(|layer| (layer.slot(), store.clone()));
    use_other_tabs(corners.0, move || corners.1.update(|_, _| {}));
    use_other_tabs(centres.0, move || centres.1.update(|_, _| {}));
    use_other_tabs(colours.0, move || colours.1.update(|_, _| {}));
    Pad { store, ongesture, oninput, preferences, set_preference }
}

impl Pad {
    pub fn cursor(&self) -> Option<Cell> {
        self.store.state.borrow().selection.cursor()
    }

    /// For the verdicts that come later.
    pub fn onverdict(&self) -> impl Fn(SudokuMove, Verdict) + use<> {
        let store = self.store.clone();
        move |play, verdict| store.take_verdict(play, verdict)
    }

    pub fn grid(&self, pending: Vec<SudokuMove>, highlights: Vec<(Cell, Highlight)>) -> Html {
        let (state, sheet) = (self.store.state.borrow(), &self.store.latest.borrow().0);
        let selected = state.selection.only();
        let digit = state.held.or_else(|| sheet.filled().get(selected?));
        html! {
            <GridView
                givens={sheet.givens}
                entries={sheet.entries}
                marks={state.marks}
                wrong={state.wrong}
                selected={state.selection.cells.clone()}
                peers_of={selected.filter(|_| self.preferences.shades_peers)}
                lit_digit={digit.filter(|_| self.preferences.lights_digits)}
                lit_mark={digit.filter(|_| self.preferences.lights_marks)}
                ongesture={&self.ongesture}
                {pending}
                {highlights}
            />
        }
    }

    pub fn keypad(&self, extra_tools: Html) -> Html {
        let (state, sheet) = (self.store.state.borrow(), &self.store.latest.borrow().0);
        html! {
            <Keypad
                filled={sheet.filled()}
                is_checked={sheet.is_checked}
                allows_aids={sheet.allows_aids}
                layer={state.layer}
                held={state.held}
                is_extending={state.selection.is_extending}
                can_undo={state.can_undo()}
                can_redo={state.can_redo()}
                preferences={self.preferences}
                set_preference={&self.set_preference}
                oninput={&self.oninput}
                {extra_tools}
            />
        }
    }
}

/// Changes take effect and are saved at once, so that keys pressed faster than the page renders see each other.
#[derive(Clone)]
struct Store {
    state: Rc<RefCell<PadState>>,
    /// From the last render.
    latest: Rc<RefCell<(Sheet, Option<Game>)>>,
    redraw: UseForceUpdateHandle,
}

impl Store {
    /// Starts from the stored marks, which another tab may have changed.
    fn update<T>(&self, change: impl FnOnce(&mut PadState, &Sheet) -> T) -> T {
        let sheet = self.latest.borrow().0.clone();
        let mut state = self.state.borrow_mut();
        if let Some(id) = &sheet.id {
            state.adopt(Marks::load(id));
        }
        let before = state.marks;
        let result = change(&mut state, &sheet);
        if let Some(id) = &sheet.id {
            state.marks.save_changes(&before, id);
        }
        drop(state);
        self.redraw.force_update();
        result
    }

    fn react_to(&self, change: impl FnOnce(&mut PadState, &Sheet) -> Option<Reaction>) {
        let Some(reaction) = self.update(change) else { return };
        match reaction {
            Reaction::Ask(request) => self.ask(request),
            // Not in an effect, which could run late and take the focus back from a cell that was picked since.
            Reaction::Focus(cell) => focus_cell(cell),
            Reaction::AlreadyWrong(digit) => announce(&t!("announce.already_wrong", digit = digit.get())),
            Reaction::LayerChosen(None) => announce(t!("announce.notes_off")),
            Reaction::LayerChosen(Some(Layer::Corner)) => announce(t!("announce.notes_on")),
            Reaction::LayerChosen(Some(Layer::Centre)) => announce(t!("announce.centre_on")),
            Reaction::LayerChosen(Some(Layer::Colour)) => announce(t!("announce.colour_on")),
            Reaction::MarkAdded(digit) => announce(&t!("announce.note_added", digit = digit.get())),
            Reaction::MarkRemoved(digit) => announce(&t!("announce.note_removed", digit = digit.get())),
            Reaction::Undone => announce(t!("announce.undone")),
            Reaction::Redone => announce(t!("announce.redone")),
        }
    }

    fn ask(&self, request: Request) {
        let game = self.latest.borrow().1.clone();
        let verdict = game.map_or(Some(Verdict::NotCounted), |game| game.emit(request));
        if let (Request::Play(play) | Request::TakeBack(play), Some(verdict)) = (request, verdict) {
            self.take_verdict(play, verdict);
        }
    }

    fn take_verdict(&self, play: SudokuMove, verdict: Verdict) {
        match verdict {
            Verdict::Right => announce(&t!("announce.right", digit = play.digit.get())),
            Verdict::Wrong => announce(&t!("announce.wrong", digit = play.digit.get())),
            Verdict::NotCounted => {}
        }
        self.update(|state, _| state.take_verdict(play, verdict));
    }
}

fn read_key(event: &KeyboardEvent) -> Option<Input> {
    let target = event.target_dyn_into::<Element>()?;
    if target.closest("dialog, input, select, textarea").ok()?.is_some() {
        return None;
    }
    let held = match (event.ctrl_key() || event.meta_key(), event.alt_key(), event.shift_key()) {
        (true, _, true) => Held::CtrlShift,
        (true, _, false) => Held::Ctrl,
        (false, true, _) => Held::Alt,
        (false, false, true) => Held::Shift,
        (false, false, false) => Held::Nothing,
    };
    let input = keys::read(&event.key(), &event.code(), held)?;
    let may_repeat = matches!(input, Input::Step { .. } | Input::Undo | Input::Redo);
    (may_repeat || !event.repeat()).then_some(input)
}
