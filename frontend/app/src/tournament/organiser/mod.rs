//! The organiser's part of the page.

mod own_rounds;
mod people;
mod plan;
mod schedule;

use catalogue::{t, t_html};
use kit::api::{self, Request};
use kit::failure::Result;
use kit::hooks::{use_action, use_fetch};
use kit::listing::Game;
use kit::live::LiveTournament;
use kit::widgets::{Confirm, CopyButton, error_notice};
use protocol::{ErrorCode, OrganiserKey, TournamentOptions, TournamentStatus, UserId};
use yew::prelude::*;

use self::people::People;
use self::plan::Plan;
pub use self::plan::rounds_select;
use super::{invitation, wording};

#[derive(Clone, PartialEq, Properties)]
pub struct OrganiserProps {
    pub game: &'static Game,
    pub live: LiveTournament,
    pub user_id: UserId,
}

fn path(live: &LiveTournament, rest: &str) -> String {
    format!("/api/tournaments/{}{rest}", live.now.code)
}

/// Sends a request, and shows the tournament that it is answered with.
fn order(live: &LiveTournament, request: Request) -> impl Future<Output = Result<()>> + use<> {
    let onreply = live.onreply.clone();
    async move { request.json().await.map(|tournament| onreply.emit(tournament)) }
}

#[kit::component]
pub fn Organiser(props: &OrganiserProps) -> Html {
    html! {
        <div class="lobby-columns">
            <div class="stack">
                <Controls ..props.clone() />
                <Links ..props.clone() />
                <People ..props.clone() />
            </div>
            <Plan ..props.clone() />
        </div>
    }
}

#[kit::component]
fn Controls(OrganiserProps { live, user_id, .. }: &OrganiserProps) -> Html {
    let (tournament, action) = (&live.now, use_action());
    let command = |request: Request| {
        let live = live.clone();
        action.on(move |()| order(&live, request.clone()))
    };
    let post = |name: &str| command(api::post(path(live, name)));
    let finish = api::patch(path(live, ""))
        .body(&TournamentOptions { rounds: Some(tournament.round), ..Default::default() });
    let fewest = if wording::is_race(tournament) { 1 } else { 2 };
    let can_start = tournament.entrant_count >= fewest;
    let has_entered = tournament.standings.iter().any(|standing| standing.user_id == *user_id);
    let refusal = action.error().map(|failure| {
        failure.clone().reworded(ErrorCode::DailyShareSpent, t!("tournament.organiser.share_spent"))
    });
    html! {
        <section class="card stack next-step" aria-label={t!("tournament.organiser.controls")}>
            if tournament.status == TournamentStatus::Playing {
                <p>{ t!("tournament.still_playing", count = tournament.still_playing) }</p>
                <Confirm
                    key="end"
                    class="button large"
                    label={t!("tournament.organiser.end_round.label")}
                    question={t!("tournament.organiser.end_round.question")}
                    consequence={t!("tournament.organiser.end_round.consequence")}
                    onconfirm={post("/end-round")}
                >{ t!("tournament.organiser.end_round.label") }</Confirm>
            } else {
                <button key="start" class="button primary large" aria-disabled={(!can_start).then_some("true")} onclick={can_start.then(|| post("/start").reform(drop))}>
                    { if action.is_busy() { t!("home.opening").to_owned() } else { t!("tournament.organiser.start", round = tournament.round + 1) } }
                </button>
                if !can_start {
                    <p class="muted">{ t!("tournament.organiser.needs", count = fewest) }</p>
                }
            }
            if let Some(refusal) = &refusal {
                { error_notice(refusal) }
            }
            <div class="row centred">
                if !has_entered {
                    <button class="button quiet small" onclick={post("/join").reform(drop)}>{ t!("tournament.organiser.play_too") }</button>
                }
                if tournament.status == TournamentStatus::Between {
                    <Confirm
                        class="button quiet small"
                        label={t!("tournament.organiser.finish.label")}
                        question={t!("tournament.organiser.finish.question")}
                        consequence={t!("tournament.organiser.finish.consequence")}
                        onconfirm={command(finish)}
                    >{ t!("tournament.organiser.finish.label") }</Confirm>
                }
            </div>
        </section>
    }
}

#[kit::component]
fn Links(OrganiserProps { live, .. }: &OrganiserProps) -> Html {
    let link = invitation::link(&live.now);
    let key = use_fetch::<OrganiserKey>(path(live, "/key"));
    html! {
        <section class="card stack invite" aria-label={t!("tournament.organiser.invite")}>
            <div class="row spread">
                <h2>{ t!("tournament.organiser.invite") }</h2>
                <p class="small">{ t_html!("invite.code", code = html! { <code class="room-code">{ &live.now.code }</code> }) }</p>
            </div>
            <input readonly=true aria-label={t!("invite.link")} value={link.clone()} />
            <div class="row">
                <a class="button primary" href={invitation::projector_page(&live.now)} target="_blank">{ t!("tournament.organiser.projector") }</a>
                <CopyButton text={link.clone()} label={t!("copy_link")} />
            </div>
            <details>
                <summary>{ t!("tournament.organiser.other_device") }</summary>
                <p class="small">{ t!("tournament.organiser.key_warning") }</p>
                { key.view(|OrganiserKey { key }| html! { <CopyButton text={format!("{link}#key={key}")} label={t!("tournament.organiser.copy_key")} /> }) }
            </details>
        </section>
    }
}
