//! The document around a page.

use std::cell::{Cell, RefCell};

use catalogue::t;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};
use yew::prelude::*;

use crate::site;

const ANNOUNCEMENT_LIFE_MS: u32 = 5_000;

thread_local! {
    static LATEST_TITLE_RANK: Cell<u32> = const { Cell::new(0) };
    /// The title that each mounted component asks for. The one of the highest rank shows.
    static TITLES: RefCell<Vec<(u32, String)>> = const { RefCell::new(Vec::new()) };
    /// Shown in place of any title, while a [`TitleNews`] lasts.
    static NEWS: Cell<Option<&'static str>> = const { Cell::new(None) };
}

/// Names the tab, unless a component inside this one does. An empty title gives the site's name alone.
#[hook]
pub fn use_title(title: &str) {
    // The rank is taken while rendering, which goes from the outside in. Effects can run in either order.
    let rank = *use_memo((), |()| {
        LATEST_TITLE_RANK.set(LATEST_TITLE_RANK.get() + 1);
        LATEST_TITLE_RANK.get()
    });
    use_effect_with(title.to_owned(), move |title| {
        TITLES.with_borrow_mut(|titles| titles.push((rank, title.clone())));
        show_title();
        move || {
            TITLES.with_borrow_mut(|titles| titles.retain(|(other, _)| *other != rank));
            show_title();
        }
    });
}

/// It needs calling from outside only when the site's name has changed.
pub fn show_title() {
    TITLES.with_borrow(|titles| {
        let title = titles.iter().max().map_or("", |(_, title)| title);
        match NEWS.get().unwrap_or(title) {
            "" => document().set_title(&site::name()),
            page => document().set_title(&t!("title.page", page, site = site::name())),
        }
    });
}

/// Puts news in a hidden tab's title, until the tab is looked at or this is dropped.
pub struct TitleNews {
    _on_return: EventListener,
}

impl TitleNews {
    pub fn show(news: &'static str) -> Self {
        set_news(Some(news));
        Self { _on_return: EventListener::new(&document(), "visibilitychange", |_| set_news(None)) }
    }
}

impl Drop for TitleNews {
    fn drop(&mut self) {
        set_news(None);
    }
}

fn set_news(news: Option<&'static str>) {
    NEWS.set(news);
    show_title();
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

/// Gives the focus to the page if the element that had it has gone.
pub fn recover_focus() {
    if document().active_element().is_none_or(|focused| focused.tag_name() == "BODY") {
        focus_in_place("#main");
    }
}

pub fn is_visible() -> bool {
    !document().hidden()
}
