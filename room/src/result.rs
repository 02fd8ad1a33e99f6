//! From how the players did to places, outcomes and rating changes.

use std::collections::BTreeMap;

use protocol::{EndReason, MatchEnd, Mode, Outcome, Place, Seat, UserId};

use crate::{
    deal::Deal,
    game::Performance,
    rating::{self, STARTING_RATING},
    time::{Millis, to_seconds},
};

/// `performances` are in seat order.
pub(crate) fn decide(
    deal: &Deal,
    performances: &[Performance],
    resigned: &[Seat],
    reason: EndReason,
    at: Millis,
) -> MatchEnd {
    let ranks = rank(performances, resigned);
    let solve_time_ms = u32::try_from(at.saturating_sub(deal.starts_at)).unwrap_or(u32::MAX);
    let mut places = Vec::new();
    for ((player, performance), &place) in deal.players.iter().zip(performances).zip(&ranks) {
        places.push(Place {
            user_id: player.user_id.clone(),
            seat: player.seat,
            place,
            result: outcome(place, &ranks, reason),
            resigned: resigned.contains(&player.seat),
            score: performance.score,
            mistakes: performance.mistakes,
            solve_time_ms: performance.solved.then_some(solve_time_ms),
            elo_before: None,
            elo_after: None,
        });
    }

    let mut elo_deltas = BTreeMap::new();
    if deal.mode == Mode::Ranked {
        let ratings = deal.players.iter().map(|player| player.rating.unwrap_or(STARTING_RATING));
        let rated: Vec<(i32, u8)> = ratings.zip(ranks).collect();
        for ((place, &(before, _)), change) in places.iter_mut().zip(&rated).zip(rating::changes(&rated)) {
            place.elo_before = Some(before);
            place.elo_after = Some(before + change);
            elo_deltas.insert(place.user_id.clone(), change);
        }
    }

    places.sort_by_key(|place| place.place);
    let winner = places.iter().find(|place| place.result == Outcome::Win);
    MatchEnd {
        match_id: deal.id.clone(),
        winner_id: winner.map(|place| place.user_id.clone()),
        reason,
        elo_deltas,
        places,
        ended_at: to_seconds(at),
    }
}

/// A result adds each change to the rating from the match's start, and the database adds it to the rating as it
/// then stands. They differ if another match ended in between, and the database's `ratings` are the true ones.
pub fn apply_recorded_ratings(result: &mut MatchEnd, ratings: &BTreeMap<UserId, i32>) {
    for place in &mut result.places {
        if let (Some(&rating), Some(&change)) =
            (ratings.get(&place.user_id), result.elo_deltas.get(&place.user_id))
        {
            place.elo_before = Some(rating - change);
            place.elo_after = Some(rating);
        }
    }
}

/// Each seat's place, from 1. Those who resigned come last, and equal players share a place.
fn rank(performances: &[Performance], resigned: &[Seat]) -> Vec<u8> {
    let merit_of = |seat: Seat| (!resigned.contains(&seat), performances[seat.index()].merit);
    let seats = Seat::all(performances.len());
    let place_of = |seat: Seat| {
        let better = seats.clone().filter(|&other| merit_of(other) > merit_of(seat));
        1 + better.count() as u8
    };
    seats.clone().map(place_of).collect()
}

fn outcome(place: u8, all_places: &[u8], reason: EndReason) -> Outcome {
    let failed_alone = all_places.len() == 1 && reason != EndReason::Completed;
    let leaders = all_places.iter().filter(|&&place| place == 1).count();
    if place > 1 || failed_alone {
        Outcome::Loss
    } else if leaders == 1 {
        Outcome::Win
    } else {
        Outcome::Draw
    }
}
