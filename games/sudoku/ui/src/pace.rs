//! How long each technique has taken this device's players, game by game. Each game is worked out once.

use kit::review::PlayedGame;
use kit::storage::Slot;
use protocol::{Seat, UserId};
use serde::{Deserialize, Serialize};
use sudoku::Technique;

use crate::solving::Solving;
use crate::techniques::{self, DRILLED};

const GAMES_KEPT: usize = 300;

#[derive(Clone, Serialize, Deserialize)]
pub struct GamePace {
    pub id: String,
    /// `None` for a game on this device alone, which is anybody's.
    user_id: Option<UserId>,
    /// In Unix milliseconds.
    pub ended_at: f64,
    /// For each technique that was needed, its id, how many cells needed it, and their milliseconds together.
    techniques: Vec<(String, u32, u64)>,
}

impl GamePace {
    pub fn time_on(&self, technique: Technique) -> Option<(u32, u64)> {
        let wanted = techniques::id(technique);
        self.techniques.iter().find(|(id, ..)| *id == wanted).map(|&(_, cells, total_ms)| (cells, total_ms))
    }
}

fn slot() -> Slot {
    Slot::device("sudoku-pace", 1)
}

/// Oldest first.
pub fn of(user_id: &UserId) -> Vec<GamePace> {
    let mut games: Vec<GamePace> = slot().load().unwrap_or_default();
    games.retain(|game| game.user_id.as_ref().is_none_or(|own| own == user_id));
    games
}

pub fn note(id: &str, user_id: Option<UserId>, ended_at: f64, played: &PlayedGame, seat: Seat) {
    let Some(solving) = Solving::of(played, seat) else { return };
    let times = DRILLED.into_iter().map(|technique| (technique, solving.time_on(technique)));
    let needed = times.filter(|(_, (cells, _))| *cells > 0);
    let techniques =
        needed.map(|(technique, (cells, total_ms))| (techniques::id(technique), cells, total_ms)).collect();
    slot().update(|games: &mut Vec<GamePace>| {
        if !games.iter().any(|game| game.id == id && game.user_id == user_id) {
            let place = games.partition_point(|game| game.ended_at <= ended_at);
            games.insert(place, GamePace { id: id.to_owned(), user_id, ended_at, techniques });
            games.drain(..games.len().saturating_sub(GAMES_KEPT));
        }
    });
}
