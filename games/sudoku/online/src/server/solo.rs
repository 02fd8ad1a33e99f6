//! Sudoku's daily, and how a race is run again or continued.

use protocol::{ApiError, BotLevel, DailyMeasure, GameData};
use room::{DailyRules, DailyTerms, Position, PuzzleFacts, RaceRules, daily::weekday};
use sudoku::Disguise;

use super::puzzle::{SolvedPuzzle, read_grid};
use crate::{
    difficulty::Difficulty,
    moves::SudokuMove,
    race::{SudokuDailyDetails, SudokuSetup},
};

/// No puzzle with one solution has fewer than 17 givens.
pub(super) const MOST_BLANKS: u32 = 64;
pub(super) const DEFAULT_MISTAKE_LIMIT: u8 = 3;

/// More than trying every digit in every cell takes. It is there so that every match has a last move.
const PRACTICE_MISTAKE_LIMIT: u32 = 999;
/// Every move that a match could have is set aside from a daily share until it ends, and people leave practice unfinished.
const SHARED_PRACTICE_MISTAKE_LIMIT: u8 = 200;

const DAILY_TIME_LIMIT_S: f64 = 3600.0;

pub(super) const RACE: RaceRules<SudokuSetup, SudokuMove> = RaceRules {
    puzzle: |setup| Ok(facts(setup)),
    against_ghosts: |setup| SudokuSetup { hints_allowed: false, ..setup },
    continued: |position| Ok(continued(position)),
    disguised: Some(disguised),
};

pub(super) const DAILY: DailyRules<SudokuSetup> = DailyRules {
    terms: DailyTerms {
        measure: DailyMeasure::Time,
        opponent: None,
        details: |day| GameData::of(&SudokuDailyDetails { difficulty: Some(daily_difficulty(day)) }),
    },
    deal: deal_daily,
};

pub(super) fn mistakes_allowed(setup: &SudokuSetup) -> u32 {
    setup.mistake_limit.or(setup.practice_mistake_limit).map_or(PRACTICE_MISTAKE_LIMIT, u32::from)
}

pub(super) fn without_limits(setup: SudokuSetup) -> SudokuSetup {
    SudokuSetup {
        time_limit_s: None,
        mistake_limit: None,
        practice_mistake_limit: Some(SHARED_PRACTICE_MISTAKE_LIMIT),
        ..setup
    }
}

fn facts(setup: &SudokuSetup) -> PuzzleFacts {
    let suits = match setup.difficulty {
        Difficulty::Easy => Some(BotLevel::Easy),
        Difficulty::Medium => Some(BotLevel::Medium),
        Difficulty::Hard | Difficulty::Expert => Some(BotLevel::Hard),
        Difficulty::Beyond => None,
    };
    PuzzleFacts { identity: setup.givens.clone(), suits, most_moves: MOST_BLANKS + mistakes_allowed(setup) }
}

/// The right digits stay, and the mistakes are forgiven.
fn continued(
    Position { setup, mut moves }: Position<SudokuSetup, SudokuMove>,
) -> Position<SudokuSetup, SudokuMove> {
    moves.retain(|play| setup.solution.as_bytes().get(play.cell.index()) == Some(&(b'0' + play.digit.get())));
    Position { setup: SudokuSetup { hints_allowed: true, ..without_limits(setup) }, moves }
}

fn disguised(setup: SudokuSetup, seed: u64) -> Result<SudokuSetup, ApiError> {
    let disguise = Disguise::new(seed);
    let apply = |digits: &str| read_grid(digits).map(|grid| disguise.apply(&grid).to_string());
    Ok(SudokuSetup { givens: apply(&setup.givens)?, solution: apply(&setup.solution)?, ..setup })
}

fn deal_daily(day: u64, seed: u64) -> Result<SudokuSetup, ApiError> {
    let SolvedPuzzle { difficulty, givens, solution } = SolvedPuzzle::generate(daily_difficulty(day), seed);
    Ok(SudokuSetup {
        difficulty,
        givens,
        solution,
        time_limit_s: Some(DAILY_TIME_LIMIT_S),
        mistake_limit: Some(DEFAULT_MISTAKE_LIMIT),
        practice_mistake_limit: None,
        hints_allowed: false,
    })
}

/// The week gets harder from Monday to Sunday.
fn daily_difficulty(day: u64) -> Difficulty {
    use Difficulty::*;
    [Easy, Medium, Medium, Medium, Hard, Hard, Expert][weekday(day)]
}
