//! What a browser does by itself when a link loads a document, done for an app whose links load none.

mod links;
mod scroll;

use std::rc::Rc;

use gloo::utils::document;
use kit::page::focus_in_place;
use kit::routes;
use yew::prelude::*;

use self::scroll::Positions;

/// Runs before the first render.
pub fn take_over_history() {
    scroll::stop_automatic_restoring();
    // Scroll positions are kept by the ids of history entries, and the entry that loaded the app has none yet.
    if routes::entry_id().is_none() {
        routes::redirect(&routes::here());
    }
}

#[derive(Default, PartialEq)]
struct Visit {
    number: u32,
    /// Where this history entry was scrolled to, if it has been visited before.
    scroll_top: Option<f64>,
}

impl Reducible for Visit {
    type Action = Option<f64>;

    fn reduce(self: Rc<Self>, scroll_top: Option<f64>) -> Rc<Self> {
        Rc::new(Self { number: self.number + 1, scroll_top })
    }
}

/// Follows links, Back and Forward, with the scroll position and the focus. Returns a number that counts them.
#[hook]
pub fn use_visit() -> u32 {
    let positions = use_memo((), |()| Positions::watch());
    let visit = use_reducer(|| Visit { number: 0, scroll_top: positions.of_current_entry() });
    let dispatcher = visit.dispatcher();
    use_memo((), move |()| {
        let history = routes::listen(move || dispatcher.dispatch(positions.of_current_entry()));
        (history, links::follow_clicks())
    });
    use_effect_with((visit.number, visit.scroll_top), |&(number, scroll_top)| {
        if number > 0 && !page_has_focus() {
            focus_in_place("#main");
        }
        let scrolling = scroll::arrive(scroll_top);
        move || drop(scrolling)
    });
    visit.number
}

fn page_has_focus() -> bool {
    document().active_element().is_some_and(|focused| focused.matches("#main *") == Ok(true))
}
