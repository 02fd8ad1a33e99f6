//! Scroll positions. The browser would restore one too early, before the page has fetched what makes it tall.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{body, document, history, window};
use kit::routes;
use kit::storage::Slot;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{ResizeObserver, ScrollRestoration};

/// As many entries as a tab's history holds.
const POSITIONS_KEPT: usize = 50;
const ANCHORING: &str = "overflow-anchor";

pub fn stop_automatic_restoring() {
    let _ = history().set_scroll_restoration(ScrollRestoration::Manual);
}

/// How far each history entry was scrolled. They outlast a reload.
pub struct Positions {
    /// Pairs of an entry's id and its position, the latest last.
    entries: Rc<RefCell<Vec<(u32, f64)>>>,
    _listeners: [EventListener; 2],
}

impl Positions {
    pub fn watch() -> Self {
        let slot = Slot::tab("scroll", 1);
        let entries = Rc::new(RefCell::new(slot.load().unwrap_or_default()));
        let noting = EventListener::new(&window(), "scroll", {
            let entries = entries.clone();
            move |_| note_position(&mut entries.borrow_mut())
        });
        let saving = EventListener::new(&window(), "pagehide", {
            let entries = entries.clone();
            move |_| {
                slot.save(&*entries.borrow());
            }
        });
        Self { entries, _listeners: [noting, saving] }
    }

    pub fn of_current_entry(&self) -> Option<f64> {
        let current = routes::entry_id()?;
        self.entries.borrow().iter().find(|(entry, _)| *entry == current).map(|&(_, top)| top)
    }
}

fn scroll_top() -> f64 {
    window().scroll_y().unwrap_or_default()
}

fn note_position(entries: &mut Vec<(u32, f64)>) {
    let Some(current) = routes::entry_id() else { return };
    entries.retain(|(entry, _)| *entry != current);
    entries.push((current, scroll_top()));
    if entries.len() > POSITIONS_KEPT {
        entries.remove(0);
    }
}

/// Scrolls a page that has just been shown: to where it was left, or to the heading that its address names, or to
/// its top.
pub fn arrive(left_at: Option<f64>) -> Option<Restoring> {
    match (left_at, document().get_element_by_id(&routes::fragment())) {
        (Some(top), _) => return Restoring::start(top),
        (None, Some(heading)) => heading.scroll_into_view(),
        (None, None) => window().scroll_to_with_x_and_y(0.0, 0.0),
    }
    None
}

/// Scrolls towards a position as the page grows, until it is reached or the person does something.
pub struct Restoring {
    observer: ResizeObserver,
    _on_resize: Closure<dyn Fn(js_sys::Array, ResizeObserver)>,
    _interruptions: [EventListener; 3],
}

impl Restoring {
    fn start(top: f64) -> Option<Self> {
        // The position is of the whole page, so the browser must not shift it for what arrives late above it.
        let _ = body().style().set_property(ANCHORING, "none");
        window().scroll_to_with_x_and_y(0.0, top);
        let on_resize = Closure::new(move |_entries: js_sys::Array, observer: ResizeObserver| {
            window().scroll_to_with_x_and_y(0.0, top);
            if (scroll_top() - top).abs() < 1.0 {
                observer.disconnect();
            }
        });
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok()?;
        observer.observe(&body());
        let interruptions = ["keydown", "pointerdown", "wheel"].map(|event| {
            let observer = observer.clone();
            EventListener::new(&window(), event, move |_| stop(&observer))
        });
        Some(Self { observer, _on_resize: on_resize, _interruptions: interruptions })
    }
}

impl Drop for Restoring {
    fn drop(&mut self) {
        stop(&self.observer);
    }
}

fn stop(observer: &ResizeObserver) {
    observer.disconnect();
    let _ = body().style().remove_property(ANCHORING);
}
