//! Quick match: choosing a queue, and waiting in it.

mod choice;
mod search;

use catalogue::t;
use gloo::timers::callback::Interval;
use kit::format;
use kit::hooks::use_tap_guard;
use kit::page::{focus, use_title};
use kit::session::{use_restore, use_user};
use kit::widgets::{account_needed, error_notice, loading, mode_choice};
use protocol::{GameId, Mode, UserKind};
use yew::prelude::*;

use self::choice::{Change, Choice, use_choice};
use self::search::{Command, Search, Status, Wait, use_search};
use crate::game_choice::game_choice;
use crate::game_list;

#[kit::component]
pub fn QuickMatch() -> Html {
    use_restore();
    let has_account = use_user().is_some_and(|user| user.kind != UserKind::Guest);
    let choice = use_choice();
    let search = use_search();
    let idle = matches!(search.status, Status::Idle(_));
    use_title(if idle { t!("quick.title") } else { t!("quick.searching") });
    // The offer takes the place of the Cancel button.
    use_tap_guard(matches!(search.status, Status::Waiting(Wait { bot_offered: true, .. })));

    // The button that had the focus is replaced whenever a search starts or stops.
    let was_idle = use_mut_ref(|| true);
    use_effect_with(idle, move |&idle| {
        if was_idle.replace(idle) != idle {
            focus("#search-button");
        }
    });

    let card = game_list::card_or_first(choice.0.game.as_ref());
    let content = match &search.status {
        Status::Idle(failure) => html! {
            <>
                { form(&choice, card.id.clone(), has_account, &search) }
                if let Some(failure) = &failure {
                    { error_notice(failure) }
                }
            </>
        },
        Status::Waiting(wait) => waiting(&search, wait),
        Status::Cancelling => loading(t!("quick.cancelling")),
        Status::Matched => loading(t!("quick.matched")),
    };
    html! {
        <div class={classes!("stack", "narrow", card.class())}>
            <div class="stack tight">
                <h1>{ t!("quick.title") }</h1>
                <p class="muted">{ t!("quick.pitch") }</p>
            </div>
            <div class="card stack" key={u8::from(idle)}>{ content }</div>
        </div>
    }
}

fn form(choice: &UseReducerHandle<Choice>, game: GameId, has_account: bool, search: &Search) -> Html {
    let mode = choice.0.mode;
    let change = Callback::from({
        let choice = choice.dispatcher();
        move |change| choice.dispatch(change)
    });
    // The handle is read on the click, so a choice made since this render counts.
    let start = search.start.reform({
        let choice = choice.clone();
        move |_| choice.0.clone()
    });
    html! {
        <>
            { game_choice(&game, change.reform(Change::Game)) }
            { mode_choice(mode, change.reform(Change::Mode)) }
            if mode == Mode::Ranked && !has_account {
                { account_needed() }
            } else {
                <button id="search-button" class="button primary large" onclick={start}>{ t!("quick.find") }</button>
            }
        </>
    }
}

fn waiting(search: &Search, wait: &Wait) -> Html {
    let game = game_list::card_or_first(wait.request.game.as_ref()).name;
    let status = match wait.request.mode {
        _ if !wait.reachable => t!("quick.not_answering").to_owned(),
        _ if wait.held_s > 0 => t!("quick.held", count = wait.held_s.div_ceil(60)),
        Mode::Casual => t!("quick.looking.casual", game),
        Mode::Ranked => t!("quick.looking.ranked", game),
    };
    html! {
        <div class="stack searching">
            { loading(&status) }
            <Stopwatch />
            <div role="status">
                if wait.bot_offered {
                    <div class="notice">
                        <p class="grow">{ t!("quick.nobody_yet") }</p>
                        <button class="button primary" onclick={search.command.reform(|_| Command::PlayBot)}>
                            { t!("quick.play_bot") }
                        </button>
                    </div>
                }
            </div>
            <button id="search-button" class="button" onclick={search.command.reform(|_| Command::Cancel)}>
                { t!("quick.cancel") }
            </button>
        </div>
    }
}

#[kit::component]
fn Stopwatch() -> Html {
    let started = *use_state(js_sys::Date::now);
    let redraw = use_force_update();
    use_effect_with((), |()| {
        let timer = Interval::new(250, move || redraw.force_update());
        move || drop(timer)
    });
    let seconds = (js_sys::Date::now() - started) / 1_000.0;
    html! { <p class="clock" role="timer" aria-label={t!("quick.time_waited")}>{ format::clock(seconds as u32) }</p> }
}
