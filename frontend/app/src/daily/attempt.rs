//! The way into a daily, or how the visitor's attempt went.

use catalogue::t;
use kit::game::Card;
use kit::hooks::{Action, use_action};
use kit::widgets::{Icon, icon, share_or_copy};
use kit::{api, format, routes, site};
use protocol::{Daily, DailyAttempt, DailyStanding, DailyState, Streak};
use yew::prelude::*;

use super::score;
use crate::{game_list, solo};

#[derive(PartialEq, Properties)]
pub struct AttemptProps {
    pub card: Card,
    pub daily: Daily,
    pub streak: Option<Streak>,
}

#[kit::component]
pub fn Attempt(props: &AttemptProps) -> Html {
    let AttemptProps { daily, streak, .. } = props;
    let action = use_action();
    let attempt = match &daily.attempt {
        Some(attempt) if attempt.under_another_name && daily.counts => under_another_name(),
        Some(attempt) if attempt.finished && !attempt.under_another_name => finished(props, attempt),
        Some(_) if daily.counts => way_in(daily, t!("daily.continue"), t!("daily.continue_warning"), &action),
        None if daily.counts => way_in(daily, t!("daily.start"), t!("daily.start_warning"), &action),
        _ => Html::default(),
    };
    let next_at = format::localised(&daily.next_at, r#"{"timeStyle":"short"}"#);
    let streak = streak.as_ref().filter(|streak| streak.best > 0);
    html! {
        <div class="stack daily-attempt">
            { attempt }
            if !daily.counts {
                { way_in(daily, t!("daily.play_late"), t!("daily.late_warning"), &action) }
            }
            <p class="small muted">
                if let Some(Streak { current, best, .. }) = streak {
                    { t!("daily.streak", count = *current, best) }{ " " }
                }
                { t!("daily.next", time = next_at) }
            </p>
        </div>
    }
}

fn way_in(daily: &Daily, label: &'static str, warning: &'static str, action: &Action) -> Html {
    // Naming no date gets the new day's puzzle on a page that was left open over midnight.
    let path = routes::daily(&daily.game, (!daily.counts).then_some(&daily.date));
    let onclick = game_list::find(&daily.game)
        .map(|game| action.on(move |_| solo::start(game, api::post(format!("/api{path}")))));
    html! {
        <>
            <div class="row">
                <button class="button primary large" {onclick}>{ if action.is_busy() { t!("home.opening") } else { label } }</button>
                <p>{ warning }</p>
            </div>
            { action.notice() }
        </>
    }
}

fn under_another_name() -> Html {
    html! {
        <>
            <p class="notice">{ t!("daily.under_another_name") }</p>
            <div class="row"><a class="button" href={routes::returning("/login")}>{ t!("sign_in.title") }</a></div>
        </>
    }
}

fn finished(props: &AttemptProps, attempt: &DailyAttempt) -> Html {
    let outcome = attempt.score.map(|score| score::sentence(props.daily.measure, score));
    let standing = attempt.standing.map(|DailyStanding { place, players }| match place {
        Some(place) => t!("daily.place", place, players),
        None => t!("daily.players", count = players),
    });
    html! {
        <>
            <p class={classes!("notice", attempt.score.is_some_and(|score| score > 0).then_some("good"))}>
                { outcome.as_deref().unwrap_or(t!("daily.unsolved")) }{ " " }{ standing.clone() }
            </p>
            if attempt.is_withheld {
                <p class="notice">{ t!("daily.withheld") }</p>
            }
            <div class="row">
                { next_daily(props) }
                if let Some(outcome) = outcome {
                    { share_or_copy(t!("daily.share"), shared_text(props, outcome, standing)) }
                }
                if props.card.offers.has_review {
                    <a class="button" href={routes::review(&attempt.match_id)}>{ icon(Icon::BULB) }{ t!("review.title") }</a>
                }
                <a class="button" href={routes::replay(&attempt.match_id)}>{ t!("daily.replay") }</a>
            </div>
        </>
    }
}

fn next_daily(props: &AttemptProps) -> Option<Html> {
    let today = &props.streak.as_ref().filter(|_| props.daily.counts)?.today;
    let card = game_list::card(&today.iter().find(|daily| daily.state == DailyState::Open)?.game)?;
    Some(
        html! { <a class="button primary" href={routes::daily(&card.id, None)}>{ t!("daily.on_to", game = card.name) }</a> },
    )
}

fn shared_text(
    AttemptProps { card, daily, streak }: &AttemptProps,
    outcome: String,
    standing: Option<String>,
) -> String {
    let streak = streak.as_ref().filter(|streak| daily.counts && streak.current > 1);
    let lines = [
        Some(t!("daily.shared_title", site = site::name(), game = card.name, date = daily.date)),
        Some(outcome),
        standing,
        streak.map(|streak| t!("home.streak", count = streak.current)),
        Some(routes::absolute(&routes::daily(&daily.game, Some(&daily.date)))),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
