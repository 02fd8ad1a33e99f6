//! Match-3's daily, and how a race is run again or continued.

use match3::{BotKind, BuiltinLevel, Move, builtin_levels, simulate};
use protocol::{ApiError, BotLevel, DailyMeasure, ErrorCode, GameData};
use room::{DailyRules, DailyTerms, Position, PuzzleFacts, RaceRules, daily::weekday};

use super::levels;
use crate::race::Match3Setup;

/// For a daily, a pack's level and a continued board, where moves count and time does not.
pub(super) const UNHURRIED_TIME_LIMIT_S: f64 = 3600.0;
/// A continued board has at least this many moves left.
const MOVES_TO_CONTINUE: u32 = 5;
/// The expert bot wins most deals of every built-in level.
const SEEDS_TRIED: u64 = 20;

const EASIEST_FIRST: [BotLevel; 3] = [BotLevel::Easy, BotLevel::Medium, BotLevel::Hard];

pub(super) const RACE: RaceRules<Match3Setup, Move> =
    RaceRules { puzzle: facts, against_ghosts: |setup| setup, continued, disguised: None };

pub(super) const DAILY: DailyRules<Match3Setup> = DailyRules {
    terms: DailyTerms { measure: DailyMeasure::Moves, opponent: None, details: |_| GameData::default() },
    deal: deal_daily,
};

/// The built-in levels are in order of difficulty, so each third suits one kind of player.
pub(super) fn levels_to_suit(player: BotLevel) -> &'static [BuiltinLevel] {
    let all = builtin_levels();
    let third = all.len().div_ceil(EASIEST_FIRST.len());
    all.chunks(third).nth(player as usize).unwrap_or(all)
}

fn facts(setup: &Match3Setup) -> Result<PuzzleFacts, ApiError> {
    let is_among = |&player: &BotLevel| {
        levels_to_suit(player).iter().any(|level| Some(level.id) == setup.level.as_deref())
    };
    Ok(PuzzleFacts {
        identity: setup.seed.clone(),
        suits: EASIEST_FIRST.into_iter().find(is_among),
        most_moves: levels::parse(&setup.level_text)?.moves(),
    })
}

fn continued(
    Position { setup, moves }: Position<Match3Setup, Move>,
) -> Result<Position<Match3Setup, Move>, ApiError> {
    let level = levels::parse(&setup.level_text)?;
    let level = level.with_moves(level.moves().max(moves.len() as u32 + MOVES_TO_CONTINUE));
    if level.moves() as usize <= moves.len() {
        return Err(ApiError::new(
            ErrorCode::NotPossible,
            "That board has had as many moves as a level can.",
        ));
    }
    let setup = Match3Setup { level_text: level.to_string(), time_limit_s: UNHURRIED_TIME_LIMIT_S, ..setup };
    Ok(Position { setup, moves })
}

/// The week gets harder from Monday to Sunday, and the deal is one that the expert bot wins.
fn deal_daily(day: u64, seed: u64) -> Result<Match3Setup, ApiError> {
    use BotLevel::*;
    let suitable = levels_to_suit([Easy, Easy, Medium, Medium, Medium, Hard, Hard][weekday(day)]);
    let builtin = &suitable[(day % suitable.len() as u64) as usize];
    let level = levels::parse(builtin.text)?;
    let mut seeds = (0..SEEDS_TRIED).map(|offset| seed.wrapping_add(offset));
    let winnable = seeds.find(|&seed| simulate(&level, BotKind::Expert, seed, 1).win_rate() > 0.0);
    Ok(Match3Setup {
        level: Some(builtin.id.to_owned()),
        level_text: level.to_string(),
        seed: winnable.unwrap_or(seed).to_string(),
        time_limit_s: UNHURRIED_TIME_LIMIT_S,
        pack_id: None,
    })
}
