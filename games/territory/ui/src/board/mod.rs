//! The grid, with a line below it that says what the cell being pointed at would do.

mod keys;
mod selection;

use catalogue::t;
use kit::page::{announce, focus};
use territory::Cell;
use web_sys::Element;
use yew::prelude::*;

use self::keys::Key;
use self::selection::{Effect, Input, Selection};
use crate::scene::{Scene, tiles_claimed};
use crate::side::side_class;
use crate::tiles::{Tiles, row};

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub scene: Scene,
    /// Set while the viewer may move. It is called with legal cells only.
    #[prop_or_default]
    pub onplay: Option<Callback<Cell>>,
    /// A move that awaits the server's answer.
    #[prop_or_default]
    pub pending: Option<Cell>,
    /// A cell that a lesson or a review points at.
    #[prop_or_default]
    pub marked: Option<Cell>,
}

#[kit::component]
pub fn Board(props: &BoardProps) -> Html {
    let (selection, oninput) = use_selection(props);
    let tiles = Tiles::new(&props.scene, props.pending.or(selection.aim()));
    let mover = side_class(props.scene.position.to_move());
    html! {
        <div class="territory-board">
            <div
                class={classes!("territory-grid", mover, props.pending.map(|_| "sending"))}
                role="grid"
                aria-label={t!("board.label")}
                aria-readonly={props.onplay.is_none().then_some("true")}
                onkeydown={key_handler(&oninput)}
                onpointerleave={oninput.reform(|_| Input::Leave)}
            >
                for number in 0..9 {
                    <div key={number} role="row">
                        { for row(number).map(|cell| grid_cell(props, &tiles, cell, selection.cursor(), &oninput)) }
                    </div>
                }
            </div>
            <p class={classes!("territory-caption", selection.is_refused().then_some("refused"))}>
                { selection.caption() }
            </p>
        </div>
    }
}

/// Puts the focus on the board's tab stop.
pub fn focus_board() {
    focus(".territory-cell[tabindex='0']");
}

/// The selection as it is now, and the handler of its inputs. Each input takes effect at once, without waiting for
/// a render. This is no reducer, because an input also has an [`Effect`] to carry out.
#[hook]
fn use_selection(props: &BoardProps) -> (Selection, Callback<Input>) {
    let selection = use_mut_ref(Selection::default);
    let redraw = use_force_update();
    selection.borrow_mut().follow(props.scene.position, props.onplay.is_some());
    let shown = *selection.borrow();

    let onplay = props.onplay.clone().unwrap_or_default();
    let oninput = Callback::from(move |input: Input| {
        let before = *selection.borrow();
        let effect = selection.borrow_mut().handle(input);
        if *selection.borrow() != before {
            redraw.force_update();
        }
        match effect {
            Some(Effect::Play(cell)) => onplay.emit(cell),
            Some(Effect::Focus(cell)) => focus(&format!(".territory-cell[data-cell='{}']", cell.index())),
            Some(Effect::Announce(words)) => announce(&words),
            None => {}
        }
    });
    (shown, oninput)
}

fn grid_cell(props: &BoardProps, tiles: &Tiles, cell: Cell, cursor: Cell, oninput: &Callback<Input>) -> Html {
    let turn = props.onplay.as_ref().and_then(|_| props.scene.position.preview(cell).ok());
    let onpoint = oninput.reform(move |event: PointerEvent| {
        let by_touch = event.pointer_type() == "touch";
        Input::Point { cell, by_touch }
    });
    let onfocus = oninput.reform(move |event: FocusEvent| {
        let by_keyboard = event.target_unchecked_into::<Element>().matches(":focus-visible") == Ok(true);
        Input::Focus { cell, by_keyboard }
    });
    html! {
        <div
            key={cell.index()}
            class={classes!("territory-cell", turn.is_some().then_some("legal"), (props.marked == Some(cell)).then_some("marked"))}
            role="gridcell"
            data-cell={cell.index().to_string()}
            aria-label={tiles.describe(cell, turn.as_ref().and_then(tiles_claimed))}
            tabindex={if cell == cursor { "0" } else { "-1" }}
            onpointermove={&onpoint}
            onpointerdown={&onpoint}
            {onfocus}
            onblur={oninput.reform(|_| Input::Leave)}
            onclick={oninput.reform(move |_| Input::Click(cell))}
        >
            { tiles.draw(cell) }
        </div>
    }
}

/// Takes the keys that the board uses away from the browser, and leaves it the rest.
fn key_handler(oninput: &Callback<Input>) -> Callback<KeyboardEvent> {
    let oninput = oninput.clone();
    Callback::from(move |event: KeyboardEvent| {
        let is_shortcut = event.alt_key() || event.ctrl_key() || event.meta_key();
        let Some(key) = Key::named(&event.key()).filter(|_| !is_shortcut) else { return };
        event.prevent_default();
        // A key that is held down keeps moving, but places only once.
        if key != Key::Place || !event.repeat() {
            oninput.emit(Input::Key(key));
        }
    })
}
