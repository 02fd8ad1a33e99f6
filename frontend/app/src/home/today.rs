use catalogue::t;
use futures::FutureExt;
use kit::game::Card;
use kit::hooks::use_load;
use kit::session::use_user;
use kit::widgets::{Icon, icon};
use kit::{api, routes};
use protocol::{DailyState, Streak};
use yew::prelude::*;

use crate::game_list;

/// The dailies, and the visitor's streak. It has the same size before it knows how they stand.
#[kit::component]
pub fn Today() -> Html {
    let user_id = use_user().map(|user| user.id.to_string()).unwrap_or_default();
    let streak = use_load(user_id, |user_id| {
        async move {
            if user_id.is_empty() {
                Ok(None)
            } else {
                api::get("/api/me/streak").json::<Option<Streak>>().await
            }
        }
        .boxed_local()
    });
    let streak = streak.value().and_then(Option::as_ref);
    html! {
        <section class="stack tight dailies" aria-label={t!("home.dailies")}>
            <div class="row spread today-head">
                <h2 class="eyebrow">{ t!("home.dailies") }</h2>
                if let Some(count @ 1..) = streak.map(|streak| streak.current) {
                    <p class="badge good">{ t!("home.streak", count) }</p>
                }
            </div>
            <ul class="today">
                { for game_list::cards().filter(|card| card.offers.daily.is_some()).map(|card| daily(&card, streak)) }
            </ul>
        </section>
    }
}

fn daily(card: &Card, streak: Option<&Streak>) -> Html {
    let today = streak.and_then(|streak| streak.today.iter().find(|daily| daily.game == card.id));
    let (mark, state) = match today.map_or(DailyState::Open, |daily| daily.state) {
        DailyState::Open => (Icon::PLAY, t!("home.daily.open")),
        DailyState::Begun => (Icon::CLOCK, t!("home.daily.begun")),
        DailyState::Missed => (Icon::CLOSE, t!("home.daily.missed")),
        DailyState::Done | DailyState::DoneLate => (Icon::CHECK, t!("home.daily.done")),
    };
    html! {
        <li key={card.id.as_str()}>
            <a class={classes!("card", card.class())} href={routes::daily(&card.id, None)}>
                <b>{ card.name }</b>{ " " }
                <span class="small muted">{ icon(mark) }{ " " }{ state }</span>
            </a>
        </li>
    }
}
