use catalogue::t;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::Date;
use kit::chunk::Chunk;
use kit::game::LinkPlace;
use kit::hooks::{use_flag, use_tap_guard};
use kit::listing::Pages;
use kit::{api, format};
use yew::prelude::*;

use crate::game_list;
use crate::lazy::Lazy;

const DAY_MS: f64 = 86_400_000.0;
/// Static files are served whatever has been spent.
const NOTICE: Chunk<Pages> = kit::chunk!(dialogs, Pages, notice);

/// Once the site has used up a daily allowance, says until midnight UTC when play resumes and what needs no server.
#[kit::component]
pub fn DayIsSpent() -> Html {
    let (is_spent, set_spent) = use_flag();
    use_memo(is_spent, |&is_spent| {
        let end = set_spent.clone();
        let midnight = is_spent.then(|| Timeout::new(until_midnight() as u32, move || end.emit(false)));
        (midnight, EventListener::new(&window(), api::DAY_IS_SPENT, move |_| set_spent.emit(true)))
    });
    use_tap_guard(is_spent);
    html! { if is_spent { <Lazy chunk={NOTICE} /> } }
}

fn until_midnight() -> f64 {
    DAY_MS - Date::now() % DAY_MS
}

fn notice() -> Html {
    let midnight = ((Date::now() / DAY_MS).floor() + 1.0) * DAY_MS;
    let midnight = String::from(Date::new(&midnight.into()).to_iso_string());
    html! {
        <div class="notice site-notice" role="status">
            <p class="grow">{ t!("shell.day_is_spent", time = format::localised(&midnight, r#"{"timeStyle":"short"}"#)) }</p>
            for link in game_list::links(LinkPlace::Offline).chain(game_list::links(LinkPlace::Fallback)) {
                <a key={link.path} class="button small" href={link.path}>{ link.label }</a>
            }
        </div>
    }
}
