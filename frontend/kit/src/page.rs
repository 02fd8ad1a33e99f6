//! The document around a page.

use catalogue::t;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};
use yew::prelude::*;

const ANNOUNCEMENT_LIFE_MS: u32 = 5_000;

/// Names the tab. An empty title leaves the site's name alone.
#[hook]
pub fn use_title(title: &str) {
    let title = if title.is_empty() { t!("title.site").to_owned() } else { t!("title.page", page = title) };
    use_effect_with(title, |title| {
        document().set_title(title);
        // The next page may have to wait for its chunk, and should not do so under this title.
        || document().set_title(t!("title.site"))
    });
}

/// Has screen readers say `text`, after whatever they are saying.
pub fn announce(text: &str) {
    let (Some(region), Ok(line)) =
        (document().get_element_by_id("announcer"), document().create_element("p"))
    else {
        return;
    };
    line.set_text_content(Some(text));
    let _ = region.append_child(&line);
    Timeout::new(ANNOUNCEMENT_LIFE_MS, move || line.remove()).forget();
}

/// Moves the focus to the first element that matches `selector`.
pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// As [`focus`], without scrolling to the element.
pub fn focus_in_place(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = element.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}

pub fn is_visible() -> bool {
    !document().hidden()
}
