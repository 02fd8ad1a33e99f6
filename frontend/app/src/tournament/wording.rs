//! What several of a tournament's pages say.

use catalogue::t;
use kit::format;
use kit::listing::Game;
use protocol::{LiveRound, Tournament, TournamentStanding};

use crate::game_list;

pub fn is_race(tournament: &Tournament) -> bool {
    game_list::card(&tournament.game).is_some_and(|card| card.offers.is_race)
}

pub fn summary(game: &Game, tournament: &Tournament) -> String {
    let rounds = t!("tournament.rounds", count = tournament.rounds);
    format::facts(
        [(game.card)().name.to_owned(), rounds, t!("tournament.entrants", count = tournament.entrant_count)]
            .map(Some),
    )
}

pub fn round(tournament: &Tournament) -> String {
    t!("tournament.round_of", round = tournament.round, rounds = tournament.rounds)
}

/// A racer's time or how far they are, or a player's score in their pairing.
pub fn live_figure(tournament: &Tournament, live: &LiveRound) -> String {
    match live.solve_time_ms {
        Some(time_ms) => format::clock(time_ms / 1_000),
        None if is_race(tournament) => format::percent(f64::from(live.percent) / 100.0, 0),
        None => live.score.to_string(),
    }
}

pub fn tie_break(standing: &TournamentStanding) -> String {
    match standing.margin {
        Some(margin) => format::signed(margin as i32),
        None => format::clock((standing.time_ms.unwrap_or(0) / 1_000) as u32),
    }
}

pub fn scoring(tournament: &Tournament) -> &'static str {
    if is_race(tournament) { t!("tournament.scoring.race") } else { t!("tournament.scoring.pairing") }
}
