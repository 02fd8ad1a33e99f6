//! The standings as a table: of the running round while there is one, and else of the tournament.

use catalogue::t;
use kit::widgets::seat_class;
use protocol::{Seat, Tournament, TournamentStanding, TournamentStatus, UserId};
use yew::prelude::*;

use super::wording;

const PODIUM_PLACES: usize = 3;

/// In the order of the running round, with those who have no part in it last.
pub fn in_running_order(tournament: &Tournament) -> Vec<&TournamentStanding> {
    let mut standings: Vec<&TournamentStanding> = tournament.standings.iter().collect();
    standings.sort_by_key(|standing| standing.live.as_ref().map_or(usize::MAX, |live| live.place));
    standings
}

/// `tools` fills the last cell of each row.
pub fn standings(
    tournament: &Tournament,
    viewer: Option<&UserId>,
    tools: impl Fn(&TournamentStanding) -> Html,
) -> Html {
    let is_playing = tournament.status == TournamentStatus::Playing;
    let is_live_race = is_playing && wording::is_race(tournament);
    let has_results = tournament.standings.iter().any(|standing| !standing.scores.is_empty());
    let rows =
        if is_live_race { in_running_order(tournament) } else { tournament.standings.iter().collect() };
    let row = |standing: &TournamentStanding| {
        let place = if is_live_race {
            standing.live.as_ref().map(|live| live.place)
        } else {
            has_results.then_some(standing.place)
        };
        html! {
            <tr key={standing.user_id.as_str()} class={classes!((viewer == Some(&standing.user_id)).then_some("mine"))}>
                <td>{ place.map(rank) }</td>
                <th scope="row" class="wide"><span class="player-name"><bdi translate="no">{ &standing.name }</bdi></span></th>
                if is_playing {
                    <td class="number">{ now(tournament, standing) }</td>
                }
                if has_results {
                    <td class="number decisive">{ standing.points }</td>
                }
                <td class="number tournament-tools">{ tools(standing) }</td>
            </tr>
        }
    };
    html! {
        <table class="tournament-table">
            <thead>
                <tr>
                    <th scope="col"><span class="sr-only">{ t!("tournament.column.place") }</span></th>
                    <th scope="col" class="wide">{ t!("tournament.column.name") }</th>
                    if is_playing { <th scope="col" class="number">{ t!("tournament.column.now") }</th> }
                    if has_results { <th scope="col" class="number">{ t!("tournament.column.points") }</th> }
                    <td />
                </tr>
            </thead>
            <tbody>{ for rows.into_iter().map(row) }</tbody>
        </table>
    }
}

fn now(tournament: &Tournament, standing: &TournamentStanding) -> Option<String> {
    let bye =
        (tournament.bye_id.as_ref() == Some(&standing.user_id)).then(|| t!("tournament.bye").to_owned());
    standing.live.as_ref().map(|live| wording::live_figure(tournament, live)).or(bye)
}

pub fn rank(place: usize) -> Html {
    let podium = (place <= PODIUM_PLACES).then(|| classes!("podium", medal_class(place)));
    html! { <span class={classes!("rank", podium)}>{ place }</span> }
}

/// Gold is the third seat's colour.
pub fn medal_class(place: usize) -> &'static str {
    seat_class(Seat::from_index([2, 1, 0][(place.max(1) - 1) % PODIUM_PLACES]))
}
