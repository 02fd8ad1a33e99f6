use catalogue::t;
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::Date;
use kit::game::LinkPlace;
use kit::hooks::{use_flag, use_tap_guard};
use kit::{api, format};
use yew::prelude::*;

use crate::game_list;

const DAY_MS: f64 = 86_400_000.0;

/// Once the site has used up a daily allowance, says until midnight UTC when play resumes and what needs no server.
#[component]
pub fn DayIsSpent() -> Html {
    let (is_spent, set_spent) = use_flag();
    let now = Date::now();
    let until_midnight = DAY_MS - now % DAY_MS;
    use_memo(is_spent, |&is_spent| {
        let end = set_spent.clone();
        let midnight = is_spent.then(|| Timeout::new(until_midnight as u32, move || end.emit(false)));
        (midnight, EventListener::new(&window(), api::DAY_IS_SPENT, move |_| set_spent.emit(true)))
    });
    use_tap_guard(is_spent);
    if !is_spent {
        return Html::default();
    }
    let midnight = String::from(Date::new(&(now + until_midnight).into()).to_iso_string());
    html! {
        <div class="notice site-notice" role="status">
            <p class="grow">{ t!("shell.day_is_spent", time = format::localised(&midnight, r#"{"timeStyle":"short"}"#)) }</p>
            for link in game_list::links(LinkPlace::Offline).chain(game_list::links(LinkPlace::Fallback)) {
                <a key={link.path} class="button small" href={link.path}>{ link.label }</a>
            }
        </div>
    }
}
