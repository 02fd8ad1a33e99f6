//! Quick match: choosing a queue, and waiting in it.

mod search;

use gloo::timers::callback::Interval;
use protocol::{Mode, QueueRequest, UserKind};
use ui::format;
use ui::page::{focus, use_title};
use ui::session::{use_restore, use_user};
use ui::storage::Slot;
use ui::widgets::{account_needed, error_notice, game_choice, loading, mode_choice};
use yew::prelude::*;

use self::search::{Search, Status, Wish, use_search};

#[component]
pub fn Quick() -> Html {
    use_restore();
    let has_account = use_user().is_some_and(|user| user.kind != UserKind::Guest);
    let remembered = || Slot::device("quick-match", 1);
    let chosen = use_state(|| remembered().load::<QueueRequest>().unwrap_or_default());
    let request = *chosen;
    let choose = Callback::from(move |request| {
        remembered().save(&request);
        chosen.set(request);
    });
    let search = use_search();
    let idle = matches!(search.status, Status::Idle(_));
    use_title(if idle { "Quick match" } else { "Searching…" });

    // The button that had the focus is replaced whenever a search starts or stops.
    let was_idle = use_mut_ref(|| true);
    use_effect_with(idle, move |&idle| {
        if was_idle.replace(idle) != idle {
            focus("#search-button");
        }
    });

    let content = match &search.status {
        Status::Idle(failure) => html! {
            <>
                { form(request, has_account, &choose, search.start.reform(move |_| request)) }
                { failure.as_ref().map(error_notice) }
            </>
        },
        Status::Waiting { request, bot_offered, reachable } => {
            waiting(&search, *request, *bot_offered, *reachable)
        }
        Status::Matched => loading("Found one. Taking you to the room…"),
    };
    html! {
        <div class={format!("stack narrow game-{}", request.game.id())}>
            <div class="stack tight">
                <h1>{ "Quick match" }</h1>
                <p class="muted">{ "Meet someone near your rating. The longer you wait, the wider we look." }</p>
            </div>
            <div class="card stack" key={u8::from(idle)}>{ content }</div>
        </div>
    }
}

fn form(
    request: QueueRequest,
    has_account: bool,
    choose: &Callback<QueueRequest>,
    start: Callback<MouseEvent>,
) -> Html {
    html! {
        <>
            { game_choice(request.game, choose.reform(move |game| QueueRequest { game, ..request })) }
            { mode_choice(request.mode, choose.reform(move |mode| QueueRequest { mode, ..request })) }
            if request.mode == Mode::Ranked && !has_account {
                { account_needed() }
            } else {
                <button id="search-button" class="button primary large" onclick={start}>{ "Find an opponent" }</button>
            }
        </>
    }
}

fn waiting(search: &Search, request: QueueRequest, bot_offered: bool, reachable: bool) -> Html {
    let mode = format::mode(request.mode).to_ascii_lowercase();
    let status = if reachable {
        format!("Looking for a {mode} {} opponent…", format::game(request.game))
    } else {
        "Gridhall is not answering. Still trying…".to_owned()
    };
    html! {
        <div class="stack searching">
            { loading(&status) }
            <Stopwatch />
            <div role="status">
                if bot_offered {
                    <div class="notice">
                        <p class="grow">{ "Nobody yet. Keep waiting, or play a bot now, unrated." }</p>
                        <button class="button primary" onclick={search.wish.reform(|_| Wish::Bot)}>{ "Play a bot" }</button>
                    </div>
                }
            </div>
            <button id="search-button" class="button" onclick={search.wish.reform(|_| Wish::Cancel)}>{ "Cancel" }</button>
        </div>
    }
}

#[component]
fn Stopwatch() -> Html {
    let started = *use_state(js_sys::Date::now);
    let redraw = use_force_update();
    use_effect_with((), |()| {
        let timer = Interval::new(250, move || redraw.force_update());
        move || drop(timer)
    });
    let seconds = (js_sys::Date::now() - started) / 1_000.0;
    html! { <p class="clock" role="timer" aria-label="Time waited">{ format::clock(seconds as u32) }</p> }
}
