use catalogue::t;
use kit::chunk::Chunk;
use kit::hooks::use_tap_guard;
use kit::listing::Pages;
use kit::routes::use_path;
use kit::{routes, session};
use yew::prelude::*;

use crate::lazy::Lazy;

const NOTICE: Chunk<Pages> = kit::chunk!(dialogs, Pages, || html! { <Notice /> });

/// Stays on every page until it is answered, so that nobody plays on as a new guest without knowing it.
#[kit::component]
pub fn SessionEnded() -> Html {
    let has_ended = session::use_has_ended();
    use_tap_guard(has_ended);
    html! { if has_ended { <Lazy chunk={NOTICE} /> } }
}

#[kit::component]
fn Notice() -> Html {
    // The link leads back to whichever page is on show.
    use_path();
    html! {
        <div class="notice site-notice" role="status">
            <p class="grow">{ t!("session_ended.explanation") }</p>
            <a class="button primary small" href={routes::returning("/login")}>{ t!("session_ended.sign_in") }</a>
            <button class="button small" onclick={|_| session::dismiss_ending()}>{ t!("session_ended.dismiss") }</button>
        </div>
    }
}
