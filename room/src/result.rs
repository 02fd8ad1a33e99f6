//! From the players' standings to places, outcomes and rating changes.

use protocol::{EndReason, MatchEnd, Mode, Outcome, Place};

use crate::{
    STARTING_RATING,
    games::Standing,
    matches::Deal,
    rating,
    time::{Millis, to_seconds},
};

/// `standings` and `resigned` are in seat order.
pub(crate) fn decide(
    deal: &Deal,
    standings: &[Standing],
    resigned: &[bool],
    reason: EndReason,
    at: Millis,
) -> MatchEnd {
    let merits: Vec<_> =
        standings.iter().zip(resigned).map(|(standing, resigned)| (!resigned, standing.merit)).collect();
    let places: Vec<u8> =
        merits.iter().map(|mine| 1 + merits.iter().filter(|&theirs| theirs > mine).count() as u8).collect();
    let leaders = places.iter().filter(|&&place| place == 1).count();
    let solo_failure = places.len() == 1 && reason != EndReason::Completed;

    let ratings = deal.players.iter().map(|player| player.rating.unwrap_or(STARTING_RATING));
    let rated: Vec<_> = ratings.zip(places.iter().copied()).collect();
    let changes = (deal.mode == Mode::Ranked).then(|| rating::changes(&rated));

    let mut table: Vec<Place> = (deal.players.iter().zip(standings).enumerate())
        .map(|(seat, (player, standing))| Place {
            user_id: player.user_id.clone(),
            seat: player.seat,
            place: places[seat],
            result: match (places[seat] == 1 && !solo_failure, leaders) {
                (false, _) => Outcome::Loss,
                (true, 1) => Outcome::Win,
                (true, _) => Outcome::Draw,
            },
            resigned: resigned[seat],
            score: standing.score,
            mistakes: standing.mistakes,
            solve_time_ms: standing
                .solved
                .then(|| u32::try_from(at.saturating_sub(deal.starts_at)).unwrap_or(u32::MAX)),
            elo_before: changes.as_ref().map(|_| rated[seat].0),
            elo_after: changes.as_ref().map(|changes| rated[seat].0 + changes[seat]),
        })
        .collect();
    table.sort_by_key(|place| place.place);

    MatchEnd {
        match_id: deal.id.clone(),
        winner_id: table.iter().find(|place| place.result == Outcome::Win).map(|place| place.user_id.clone()),
        reason,
        elo_deltas: deal
            .players
            .iter()
            .map(|player| player.user_id.clone())
            .zip(changes.unwrap_or_default())
            .collect(),
        places: table,
        ended_at: to_seconds(at),
    }
}
