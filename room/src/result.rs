//! From how the players did to places, outcomes and rating changes.

use std::{cmp::Reverse, collections::BTreeMap};

use protocol::{EndReason, MatchEnd, Mode, Outcome, Place, UnratedCode, UserId};

use crate::{
    deal::{Carried, Deal, Stake},
    game::Performance,
    rating::{self, STARTING_RATING},
    time::{Millis, to_seconds},
};

/// A win by resigning or a clock is rated once the winner has made this many.
const MOVES_FOR_A_RATING: usize = 3;

/// What one player did in a match.
pub(crate) struct Showing {
    pub performance: Performance,
    pub moves_made: usize,
    /// The score over both games of a pair.
    pub total: Option<u32>,
    /// When they finished, counted from the start.
    pub solve_time_ms: Option<u32>,
    pub resigned: bool,
    pub abandoned: bool,
}

impl Carried {
    /// Makes a second game's showing that of the whole pair. Running out of time loses it, whatever the scores.
    pub fn add_to(self, showing: &mut Showing, is_out_of_time: bool) {
        let total = self.score + showing.performance.score;
        showing.total = Some(total);
        showing.performance.merit = (i64::from(!is_out_of_time), total.into());
        showing.moves_made += self.moves_made;
    }
}

/// `showings` are in seat order.
pub(crate) fn decide(deal: &Deal, showings: &[Showing], reason: EndReason, at: Millis) -> MatchEnd {
    let ranks = rank(showings);
    let mut places = Vec::new();
    for ((player, showing), &place) in deal.players.iter().zip(showings).zip(&ranks) {
        let performance = &showing.performance;
        places.push(Place {
            user_id: player.user_id.clone(),
            seat: player.seat,
            place,
            result: outcome(place, &ranks, reason),
            resigned: showing.resigned,
            abandoned: showing.abandoned,
            goals: performance.goals,
            score: performance.score,
            total: showing.total,
            mistakes: performance.mistakes,
            solve_time_ms: showing.solve_time_ms,
            elo_before: None,
            elo_after: None,
        });
    }

    let mut elo_deltas = BTreeMap::new();
    let next_match_id = deal.next_match_id(reason);
    let is_ranked = deal.mode == Mode::Ranked && next_match_id.is_none();
    let unrated_code = match deal.stake {
        _ if !is_ranked => None,
        Stake::Unconditional => None,
        _ if ended_early(showings, &ranks, reason) => Some(UnratedCode::EndedEarly),
        _ => deal.unrated_code(),
    };
    if is_ranked && unrated_code.is_none() {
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
        unrated_code,
        places,
        ended_at: to_seconds(at),
        next_match_id,
    }
}

/// In a draw, any of those who share it can stand for the winner.
fn ended_early(showings: &[Showing], ranks: &[u8], reason: EndReason) -> bool {
    let mut leaders = showings.iter().zip(ranks).filter(|&(_, &place)| place == 1);
    matches!(reason, EndReason::Resigned | EndReason::TimeUp)
        && leaders.all(|(leader, _)| leader.moves_made < MOVES_FOR_A_RATING)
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

/// Each seat's place, from 1. Finishers come first, by time, and those who resigned last.
/// Equal players share a place.
fn rank(showings: &[Showing]) -> Vec<u8> {
    let merit = |showing: &Showing| {
        let unfinished = showing.solve_time_ms.is_none().then_some(showing.performance.merit);
        (!showing.resigned, showing.solve_time_ms.map(Reverse), unfinished)
    };
    let place_of =
        |own: &Showing| 1 + showings.iter().filter(|other| merit(other) > merit(own)).count() as u8;
    showings.iter().map(place_of).collect()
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
