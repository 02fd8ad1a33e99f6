//! A finished tournament, for as long as the site lasts.

use std::rc::Rc;

use catalogue::t;
use kit::failure::Result;
use kit::hooks::use_action;
use kit::listing::Game;
use kit::session::use_user;
use kit::widgets::{CopyButton, Icon, icon};
use kit::{api, routes};
use protocol::{RoundScore, Tournament, TournamentStanding, UserId};
use yew::prelude::*;

use super::entrant::own_place;
use super::standings::{medal_class, rank};
use super::{invitation, way_back, wording};

#[derive(PartialEq, Properties)]
pub struct ResultsProps {
    pub game: &'static Game,
    pub tournament: Rc<Tournament>,
}

#[kit::component]
pub fn Results(ResultsProps { game, tournament }: &ResultsProps) -> Html {
    let (viewer, action) = (use_user().map(|user| user.id), use_action());
    use_memo((), |()| way_back::forget(&tournament.code));
    let own = tournament.standings.iter().find(|standing| Some(&standing.user_id) == viewer.as_ref());
    let path = format!("/api/tournaments/{}", tournament.code);
    let csv = format!("{path}/results.csv");
    html! {
        <div class={classes!("stack", "loose", "medium", "tournament", (game.card)().class())}>
            <div class="stack tight">
                <p class="eyebrow">{ wording::summary(game, tournament) }</p>
                <h1><bdi>{ &tournament.name }</bdi></h1>
                <p class="tournament-progress">{ t!("tournament.finished") }</p>
            </div>
            { own.map(|own| own_place(tournament, own)) }
            { podium(tournament) }
            <div class="row centred">
                if tournament.plan.is_some() {
                    <button class="button primary" onclick={action.on(move |_| run_again(path.clone()))}>{ t!("tournament.again") }</button>
                }
                <a class="button" href={csv} download="">{ t!("tournament.csv") }</a>
                <CopyButton text={invitation::link(tournament)} label={t!("copy_link")} />
            </div>
            { action.notice() }
            <section class="card stack" aria-label={t!("tournament.standings")}>
                <h2>{ t!("tournament.standings") }</h2>
                <p class="small muted">{ wording::scoring(tournament) }{ " " }{ t!("tournament.replays") }</p>
                <div class="scrolls tournament-scroll" tabindex="0" role="group" aria-label={t!("tournament.by_round")}>{ table(tournament, viewer.as_ref()) }</div>
            </section>
        </div>
    }
}

async fn run_again(path: String) -> Result<()> {
    let next: Tournament = api::post(format!("{path}/again")).json().await?;
    routes::go(&routes::tournament(&next.code));
    Ok(())
}

pub fn podium(tournament: &Tournament) -> Html {
    html! {
        <ol class="podium-steps" aria-label={t!("tournament.podium")}>
            for standing in tournament.standings.iter().take(3) {
                <li key={standing.user_id.as_str()} class={medal_class(standing.place)} style={format!("--place:{}", standing.place)}>
                    <bdi translate="no">{ &standing.name }</bdi>
                    <div><strong>{ standing.place }</strong><span>{ t!("tournament.points", count = standing.points) }</span></div>
                </li>
            }
        </ol>
    }
}

fn table(tournament: &Tournament, viewer: Option<&UserId>) -> Html {
    let tie_break = if wording::is_race(tournament) {
        t!("tournament.column.time")
    } else {
        t!("tournament.column.margin")
    };
    html! {
        <table class="tournament-table">
            <thead>
                <tr>
                    <th scope="col"><span class="sr-only">{ t!("tournament.column.place") }</span></th>
                    <th scope="col">{ t!("tournament.column.name") }</th>
                    <th scope="col" class="number">{ t!("tournament.column.points") }</th>
                    for round in 1..=tournament.round {
                        <th key={round} scope="col" class="number">{ t!("tournament.round", round) }</th>
                    }
                    <th scope="col" class="number">{ tie_break }</th>
                </tr>
            </thead>
            <tbody>
                for standing in &tournament.standings {
                    <tr key={standing.user_id.as_str()} class={classes!((viewer == Some(&standing.user_id)).then_some("mine"))}>
                        <td>{ rank(standing.place) }</td>
                        <th scope="row"><span class="player-name"><bdi translate="no">{ &standing.name }</bdi></span></th>
                        <td class="number decisive">{ standing.points }</td>
                        { for standing.scores.iter().map(|score| round_cell(standing, score)) }
                        <td class="number muted">{ wording::tie_break(standing) }</td>
                    </tr>
                }
            </tbody>
        </table>
    }
}

fn round_cell(standing: &TournamentStanding, RoundScore { round, points, match_ids }: &RoundScore) -> Html {
    let replay = |(game, match_id): (usize, &String)| {
        let label = t!("tournament.replay_of", name = standing.name, round, game);
        html! { <a class="tournament-replay" href={routes::replay(match_id)} aria-label={label.clone()} title={label}>{ icon(Icon::PLAY) }</a> }
    };
    html! { <td key={*round} class="number">{ points }{ for (1..).zip(match_ids).map(replay) }</td> }
}
