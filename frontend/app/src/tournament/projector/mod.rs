//! The page for a wall. It has no controls, and the server never sends it a board.

mod bars;

use catalogue::t;
use kit::listing::Game;
use kit::live::{Link, LiveTournament};
use kit::routes;
use protocol::{Tournament, TournamentStatus};
use yew::prelude::*;

use self::bars::{pairings, race, totals};
use super::clock::{Progress, use_seconds_until};
use super::invitation::{self, QrCode};
use super::results::podium;
use super::wording;

/// The latest to have joined.
const NAMES_SHOWN: usize = 100;
const RUNNERS_UP_SHOWN: usize = 6;

#[derive(PartialEq, Properties)]
pub struct ProjectorProps {
    pub game: &'static Game,
    pub live: LiveTournament,
}

#[kit::component]
pub fn Projector(ProjectorProps { game, live }: &ProjectorProps) -> Html {
    let tournament = &live.now;
    let starts_in = use_seconds_until(live.clock, tournament.starts_at);
    let stage = match (tournament.status, starts_in) {
        (TournamentStatus::Waiting, _) => arrivals(tournament),
        (TournamentStatus::Playing, Some(seconds)) => {
            html! { <p class="wall-countdown" role="timer"><strong key={seconds}>{ seconds }</strong></p> }
        }
        (TournamentStatus::Playing, None) if wording::is_race(tournament) => race(tournament),
        (TournamentStatus::Playing, None) => pairings(tournament),
        (TournamentStatus::Between | TournamentStatus::Finished, _) => totals(tournament),
    };
    let is_waiting = tournament.status == TournamentStatus::Waiting;
    html! {
        <div class={classes!("wall", is_waiting.then_some("waiting"), (game.card)().class())}>
            <div class="wall-head">
                <h1><bdi>{ &tournament.name }</bdi></h1>
                <Progress live={live.clone()} />
            </div>
            <div class="wall-stage">{ stage }</div>
            <div class="wall-door">
                if tournament.locked {
                    <p>{ t!("tournament.wall.locked") }</p>
                } else {
                    <QrCode link={invitation::link(tournament)} />
                    <p>{ t!("tournament.wall.scan", site = site_address()) }</p>
                }
                <code>{ &tournament.code }</code>
                <p>{ wording::summary(game, tournament) }</p>
                if live.link == Link::Reconnecting {
                    <p class="notice bad" role="status">{ t!("tournament.wall.reconnecting") }</p>
                }
            </div>
        </div>
    }
}

fn site_address() -> String {
    routes::absolute("").rsplit('/').next().unwrap_or_default().to_owned()
}

fn arrivals(tournament: &Tournament) -> Html {
    let latest = &tournament.standings[tournament.standings.len().saturating_sub(NAMES_SHOWN)..];
    html! {
        if latest.is_empty() {
            <p class="wall-note">{ t!("tournament.people.nobody") }</p>
        } else {
            <ul class="wall-names" style={format!("--count:{}", latest.len())} aria-label={t!("tournament.people.title")}>
                for standing in latest.iter().rev() {
                    <li key={standing.user_id.as_str()}><bdi translate="no">{ &standing.name }</bdi></li>
                }
            </ul>
        }
    }
}

pub fn closing_screen(tournament: &Tournament) -> Html {
    html! {
        <div class="wall">
            <div class="wall-head">
                <h1><bdi>{ &tournament.name }</bdi></h1>
                <p class="tournament-progress">{ t!("tournament.finished") }</p>
            </div>
            <div class="wall-stage">
                { podium(tournament) }
                <ul class="wall-runners-up">
                    for standing in tournament.standings.iter().skip(3).take(RUNNERS_UP_SHOWN) {
                        <li key={standing.user_id.as_str()}><b>{ standing.place }</b><bdi translate="no">{ &standing.name }</bdi><span>{ standing.points }</span></li>
                    }
                </ul>
            </div>
            <div class="wall-door">
                <QrCode link={invitation::link(tournament)} />
                <p>{ t!("tournament.wall.results") }</p>
                <code>{ &tournament.code }</code>
            </div>
        </div>
    }
}
