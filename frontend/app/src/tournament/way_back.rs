//! The tournament that this device is taking part in, so that the home page can lead back to it.

use catalogue::t;
use js_sys::Date;
use kit::routes;
use kit::storage::Slot;
use protocol::Tournament;
use yew::prelude::*;

/// The home page does not ask whether it is over, so it forgets by itself.
const OFFERED_FOR_MS: f64 = 3.0 * 3_600_000.0;

/// Its code and name, and when it was last open.
type Visit = (String, String, f64);

fn slot() -> Slot {
    Slot::device("tournament", 1)
}

pub fn remember(tournament: &Tournament) {
    slot().save::<Visit>(&(tournament.code.clone(), tournament.name.clone(), Date::now()));
}

pub fn forget(code: &str) {
    if slot().load::<Visit>().is_some_and(|(remembered, ..)| remembered == code) {
        slot().clear();
    }
}

pub fn way_back() -> Option<Html> {
    let (code, name, _) =
        slot().load::<Visit>().filter(|(.., seen_at)| Date::now() - seen_at < OFFERED_FOR_MS)?;
    Some(html! {
        <div class="notice">
            <b class="grow"><bdi>{ name }</bdi></b>
            <a class="button primary small" href={routes::tournament(&code)}>{ t!("tournament.back") }</a>
        </div>
    })
}
