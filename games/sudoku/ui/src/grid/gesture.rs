//! What a pointer or the focus does on the grid.

use sudoku::Cell;
use web_sys::Element;
use yew::prelude::*;

/// `adds` is whether Shift, Ctrl or Command is held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// A finger may yet turn out to be scrolling.
    Press {
        cell: Cell,
        by_mouse: bool,
        adds: bool,
    },
    /// The mouse has come here with its button held.
    Drag(Cell),
    Tap {
        cell: Cell,
        adds: bool,
    },
    Focus(Cell),
}

pub fn handler<E: 'static>(send: &Callback<Gesture>, read: fn(&E) -> Option<Gesture>) -> Callback<E> {
    let send = send.clone();
    Callback::from(move |event| {
        if let Some(gesture) = read(&event) {
            send.emit(gesture);
        }
    })
}

pub fn press(event: &PointerEvent) -> Option<Gesture> {
    Some(Gesture::Press { cell: cell_of(event)?, by_mouse: is_mouse(event), adds: adds(event) })
}

pub fn drag(event: &PointerEvent) -> Option<Gesture> {
    (is_mouse(event) && event.buttons() == 1).then(|| cell_of(event).map(Gesture::Drag))?
}

pub fn tap(event: &MouseEvent) -> Option<Gesture> {
    Some(Gesture::Tap { cell: cell_of(event)?, adds: adds(event) })
}

pub fn focus(event: &FocusEvent) -> Option<Gesture> {
    cell_of(event).map(Gesture::Focus)
}

fn is_mouse(event: &PointerEvent) -> bool {
    event.pointer_type() == "mouse"
}

fn adds(event: &MouseEvent) -> bool {
    event.shift_key() || event.ctrl_key() || event.meta_key()
}

fn cell_of(event: &Event) -> Option<Cell> {
    let element = event.target_dyn_into::<Element>()?.closest("[data-cell]").ok()??;
    Cell::new(element.get_attribute("data-cell")?.parse().ok()?)
}
