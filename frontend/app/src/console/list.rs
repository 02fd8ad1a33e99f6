//! What the console's lists share.

use catalogue::t;
use kit::widgets::player_name;
use kit::{format, routes};
use protocol::{CONSOLE_PAGE_SIZE, User};
use yew::prelude::*;

/// The API's address for the page that the tab's own `?before=` names.
pub fn page_of(route: &str) -> String {
    match routes::query("before").and_then(|id| id.parse::<u32>().ok()) {
        Some(id) => format!("{route}?before={id}"),
        None => route.to_owned(),
    }
}

/// `ids` are those on this page.
pub fn older_link(tab: &str, mut ids: impl Iterator<Item = u32>) -> Html {
    html! {
        if let Some(last) = ids.nth(CONSOLE_PAGE_SIZE - 1) {
            <a class="button small" href={format!("/admin?tab={tab}&before={last}")}>{ t!("history.older") }</a>
        }
    }
}

/// Leads to the person's card, where they can be acted on.
pub fn person_link(user: &User) -> Html {
    html! {
        <a class="player-name" href={format!("/admin?tab=people&name={}", routes::encoded(&user.username))}>
            { player_name(&user.display_name, user.kind) }
        </a>
    }
}

pub fn moment(time: &str) -> String {
    format::localised(time, r#"{"dateStyle":"medium","timeStyle":"short"}"#)
}
