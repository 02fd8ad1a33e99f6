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
    let waiting =
        html! { <p role="status">{ t!("tournament.still_playing", count = tournament.still_playing) }</p> };
    let board = parts.view(|&parts| {
        let show = move |live: LiveMatch| (parts.show_match)(live, waiting.clone());
        html! { <SoloRoom match_id={match_id.clone()} elsewhere="/" {show} /> }
    });
    html! {
        <div class="tournament-match">
            <p class="row spread tournament-strip"><span>{ wording::round(tournament) }</span><b>{ how_it_stands(tournament, user_id) }</b></p>
            { board }
        </div>
    }
}

fn how_it_stands(tournament: &Tournament, user_id: &UserId) -> Option<String> {
    let own = tournament.standings.iter().find(|standing| standing.user_id == *user_id)?.live.as_ref()?;
    if wording::is_race(tournament) {
        return Some(t!("tournament.live_place", place = own.place, entrants = tournament.entrant_count));
    }
    let others = tournament.standings.iter().filter(|standing| standing.user_id != *user_id);
    let rival = others.filter_map(|standing| standing.live.as_ref()).find(|live| live.place == own.place)?;
    Some(t!("tournament.live_total", own = own.score, other = rival.score))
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
