//! Makes every plain `<a href>` to a page of the site a move within the app.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use kit::routes::{self, Route};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlAnchorElement, MouseEvent};
use yew_router::Routable;

use crate::sections::section_at;

/// Listens on the window, so that a page's own handlers come first.
pub fn follow_clicks() -> EventListener {
    EventListener::new_with_options(
        &window(),
        "click",
        EventListenerOptions::enable_prevent_default(),
        |event| {
            let Some(address) = event.dyn_ref().and_then(page_asked_for) else { return };
            event.prevent_default();
            if address == routes::here() {
                routes::redirect(&address);
            } else {
                routes::go(&address);
            }
        },
    )
}

/// `None` for a click that is the browser's to handle, such as one that opens a tab or saves a file.
fn page_asked_for(click: &MouseEvent) -> Option<String> {
    let has_modifier = click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key();
    if click.default_prevented() || click.button() != 0 || has_modifier {
        return None;
    }
    let clicked: Element = click.target()?.dyn_into().ok()?;
    let link = clicked.closest("a[href]:not([download], [target])").ok()??;
    let link: HtmlAnchorElement = link.dyn_into().ok()?;
    let is_ours = link.origin() == routes::absolute("") && is_page(&link.pathname());
    is_ours.then(|| [link.pathname(), link.search(), link.hash()].concat())
}

/// The site also serves the API, and files such as the example bots.
fn is_page(path: &str) -> bool {
    Route::recognize(path).is_some() || section_at(path).is_some()
}

#[cfg(test)]
mod tests {
    use super::is_page;

    #[test]
    fn files_and_the_api_are_left_to_the_browser() {
        for page in ["/", "/docs", "/leaderboard/", "/lobby/K7MQ2XWD", "/tournaments", "/t/K7MQ2XWD"] {
            assert!(is_page(page), "{page}");
        }
        for other in ["/api/openapi.json", "/examples/polling_bot.py", "/icon.svg"] {
            assert!(!is_page(other), "{other}");
        }
    }
}
