//! The daily: the last turns of a close game, against the hard bot.

use protocol::{BotLevel, DailyMeasure, GameData};
use room::{DailyRules, DailyTerms};
use territory::{
    Player, Position, TURNS,
    bot::{self, Level},
};

use crate::duel::TerritorySetup;

/// Seven for each side.
const TURNS_TO_PLAY: u8 = 14;
const GAMES_TRIED: u64 = 12;
/// The daily is the one of those games that the hard bot would win by the margin nearest to this.
const WANTED_MARGIN: i32 = 4;

pub(super) const DAILY: DailyRules<TerritorySetup> = DailyRules {
    terms: DailyTerms {
        measure: DailyMeasure::Margin,
        opponent: Some(BotLevel::Hard),
        details: |_| GameData::default(),
    },
    deal: |_, seed| {
        Ok(TerritorySetup { turn_limit_s: None, turn_limit_days: None, opening: close_opening(seed) })
    },
};

fn close_opening(seed: u64) -> Vec<u8> {
    let games = (0..GAMES_TRIED).filter_map(|offset| {
        let seed = seed.wrapping_add(offset);
        let mut position = Position::new();
        let opening = play_until(&mut position, TURNS - TURNS_TO_PLAY, Level::Medium, seed);
        // A pass can leave the other side to move.
        (position.to_move() == Player::One).then(|| (opening, margin_with_good_play(position, seed)))
    });
    games
        .min_by_key(|(_, margin)| margin.abs_diff(WANTED_MARGIN))
        .map(|(opening, _)| opening)
        .unwrap_or_default()
}

fn margin_with_good_play(mut position: Position, seed: u64) -> i32 {
    play_until(&mut position, TURNS, Level::Hard, seed);
    i32::from(position.score(Player::One)) - i32::from(position.score(Player::Two))
}

/// Has the bot play both sides, and returns its cells.
fn play_until(position: &mut Position, move_number: u8, level: Level, seed: u64) -> Vec<u8> {
    let mut cells = Vec::new();
    while position.move_number() < move_number
        && let Some(cell) = bot::choose(position, level, seed)
        && position.play(cell).is_ok()
    {
        cells.push(cell.index() as u8);
    }
    cells
}
