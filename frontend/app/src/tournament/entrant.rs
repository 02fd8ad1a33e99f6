//! An entrant's own part of the page: their board, or their place.

use std::rc::Rc;

use catalogue::t;
use kit::chunk::use_chunk;
use kit::listing::Game;
use kit::live::LiveMatch;
use kit::loader::ignore_taps;
use kit::page::recover_focus;
use kit::solo::SoloRoom;
use protocol::{MatchId, Tournament, TournamentStanding, TournamentStatus, UserId};
use yew::prelude::*;

use super::pairing::Pairing;
use super::wording;

#[derive(PartialEq, Properties)]
pub struct PlayingProps {
    pub game: &'static Game,
    pub tournament: Rc<Tournament>,
    pub user_id: UserId,
    pub match_id: MatchId,
}

#[kit::component]
pub fn Playing(PlayingProps { game, tournament, user_id, match_id }: &PlayingProps) -> Html {
    let parts = use_chunk(game.room);
    use_memo((), |()| ignore_taps());
    use_effect_with((), |()| {
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        recover_focus();
    });
    let waiting = html! {
        if tournament.still_playing > 0 {
            <p role="status">{ t!("tournament.still_playing", count = tournament.still_playing) }</p>
        }
    };
    let board = parts.view(|&parts| {
        let (tournament, user_id) = (tournament.clone(), user_id.clone());
        let show = move |live: LiveMatch| match (Pairing::of(&tournament, &user_id), &live.state.result) {
            (Some(pairing), Some(end)) if pairing.is_at_odds_with(end) => waiting.clone(),
            _ => (parts.show_match)(live, waiting.clone()),
        };
        html! { <SoloRoom match_id={match_id.clone()} elsewhere="/" {show} /> }
    });
    let pairing = Pairing::of(tournament, user_id);
    let is_won = pairing.as_ref().is_some_and(Pairing::is_won);
    let how_it_stands = pairing.as_ref().map(Pairing::total).or_else(|| place_in_race(tournament, user_id));
    html! {
        <div class="tournament-match">
            <p class="row spread tournament-strip"><span>{ wording::round(tournament) }</span><b>{ how_it_stands }</b></p>
            <div role="status">
                if let Some(verdict) = pairing.as_ref().and_then(Pairing::verdict) {
                    <p class={classes!("notice", "tournament-verdict", is_won.then_some("good"))}>{ verdict }</p>
                }
            </div>
            { board }
        </div>
    }
}

fn place_in_race(tournament: &Tournament, user_id: &UserId) -> Option<String> {
    let own = tournament.standings.iter().find(|standing| standing.user_id == *user_id)?.live.as_ref()?;
    wording::is_race(tournament)
        .then(|| t!("tournament.live_place", place = own.place, entrants = tournament.entrant_count))
}

pub fn own_place(tournament: &Tournament, own: &TournamentStanding) -> Html {
    let has_place = !own.scores.is_empty();
    let note = match (tournament.status, own.scores.last()) {
        _ if tournament.bye_id.as_ref() == Some(&own.user_id) => t!("tournament.your_bye").to_owned(),
        (TournamentStatus::Playing, _) => t!("tournament.sitting_out").to_owned(),
        (TournamentStatus::Finished, _) => t!("tournament.points", count = own.points),
        (_, Some(latest)) => t!("tournament.gained", count = latest.points, total = own.points),
        (_, None) => wording::scoring(tournament).to_owned(),
    };
    html! {
        <section class="card stack tight tournament-own" aria-label={t!("tournament.your_place")}>
            <p class="eyebrow"><bdi translate="no">{ &own.name }</bdi></p>
            <strong>
                if has_place { { t!("tournament.place", place = own.place, entrants = tournament.entrant_count) } } else { { t!("tournament.you_are_in") } }
            </strong>
            <p>{ note }</p>
        </section>
    }
}
