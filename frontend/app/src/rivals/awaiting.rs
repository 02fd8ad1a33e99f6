//! A tab that has sent a live challenge goes to the match by itself. Any other is only offered it.

use gloo::utils::document;
use js_sys::Date;
use kit::page::is_visible;
use kit::routes;
use kit::storage::Slot;

/// As long as a live challenge usually lasts.
const AWAITED_FOR_MS: f64 = 15.0 * 60_000.0;

fn slot() -> Slot {
    Slot::tab("challenge-sent", 1)
}

/// It comes before the request, since a bot can accept before the reply is here.
pub fn begin() {
    slot().save(&Date::now());
}

pub fn end() {
    slot().clear();
}

pub fn go_if_awaited(code: &str) {
    let is_awaited = slot().load::<f64>().is_some_and(|sent_at| Date::now() - sent_at < AWAITED_FOR_MS);
    let is_busy = !is_visible() || matches!(document().query_selector(".playing"), Ok(Some(_)));
    end();
    if is_awaited && !is_busy {
        routes::go(&routes::lobby(code));
    }
}
