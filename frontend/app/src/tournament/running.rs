//! The page of a tournament that is not over, for someone who has a session.

use catalogue::t;
use kit::listing::Game;
use kit::live::LiveTournament;
use kit::play::link_status;
use protocol::{TournamentStatus, User};
use yew::prelude::*;

use super::clock::Progress;
use super::door::Door;
use super::entrant::{Playing, own_place};
use super::organiser::Organiser;
use super::standings::standings;
use super::wording;

pub fn running(game: &'static Game, live: &LiveTournament, user: &User) -> Html {
    let tournament = &live.now;
    let own = tournament.standings.iter().find(|standing| standing.user_id == user.id);
    if own.is_none() && tournament.plan.is_none() {
        return html! { <Door {game} tournament={tournament.clone()} onjoin={&live.onreply} /> };
    }
    let is_racing = tournament.status == TournamentStatus::Playing && wording::is_race(tournament);
    let match_id = tournament.your_match_id.clone();
    html! {
        <div class={classes!("stack", "loose", "tournament", (game.card)().class())}>
            if let Some(match_id) = match_id {
                <Playing key={match_id.clone()} match_id={match_id.clone()} {game} tournament={tournament.clone()} user_id={user.id.clone()} />
            } else {
                <div class="stack tight">
                    <div class="row spread">
                        <p class="eyebrow">{ wording::summary(game, tournament) }</p>
                        { link_status(&live.link) }
                    </div>
                    <h1><bdi>{ &tournament.name }</bdi></h1>
                    <Progress live={live.clone()} />
                </div>
                { own.map(|own| own_place(tournament, own)) }
            }
            if tournament.plan.is_some() {
                <Organiser {game} live={live.clone()} user_id={user.id.clone()} />
            } else if tournament.round > 0 {
                <section class="card stack tournament-rivals" aria-label={t!("tournament.rivals")}>
                    <h2>{ if is_racing { t!("tournament.this_round") } else { t!("tournament.rivals") } }</h2>
                    { standings(tournament, Some(&user.id), |_| Html::default()) }
                </section>
            }
        </div>
    }
}
