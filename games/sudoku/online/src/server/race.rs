//! The race: one puzzle, and a grid for each player.

use catalogue::english;
use protocol::{
    ApiError, BotLevel, EndReason, ErrorCode, GameTypes, GoalsMet, MatchPlayer, Mode, Progress, Seat,
};
use room::{
    BotTurn, DailyRules, Game, Performance, Played, RaceRules, SettingsUpdate, Visibility,
    input::within,
    time::{Millis, from_seconds},
};
use sudoku::{Cell, Digit, Grid, Puzzle, bot};

use super::{
    puzzle::{SolvedPuzzle, read_grid},
    solo::{self, DEFAULT_MISTAKE_LIMIT, MOST_BLANKS, mistakes_allowed},
};
use crate::{
    difficulty::Difficulty,
    game::Sudoku,
    moves::SudokuMove,
    race::{SudokuNews, SudokuOutcome, SudokuParticipant, SudokuProgress, SudokuSetup, SudokuView},
    settings::{SudokuSettings, SudokuSettingsChange},
};

/// A newcomer is not to be hurried.
const UNHURRIED_TIME_LIMIT_MIN: f64 = 25.0;

#[derive(Clone)]
struct Racer {
    /// The givens and this player's correct entries.
    filled: Grid,
    progress: SudokuProgress,
}

pub struct SudokuRace {
    setup: SudokuSetup,
    puzzle: Puzzle,
    /// In seat order.
    racers: Vec<Racer>,
    starts_at: Millis,
}

impl SudokuRace {
    fn racer(&self, seat: Seat) -> &Racer {
        &self.racers[seat.index()]
    }

    /// The digits that the seat has entered, and 0 elsewhere.
    fn entries(&self, seat: Seat) -> Vec<u8> {
        let cells = self.racer(seat).filled.digits().into_iter().zip(self.puzzle.givens.digits());
        cells.map(|(digit, given)| if given == 0 { digit } else { 0 }).collect()
    }

    fn bot_plan(&self, turn: &BotTurn) -> Option<bot::Move> {
        let level = match turn.level {
            BotLevel::Easy => bot::Level::Easy,
            BotLevel::Medium => bot::Level::Medium,
            BotLevel::Hard => bot::Level::Hard,
        };
        bot::next_move(&self.puzzle, &self.racer(turn.seat).filled, level, turn.seed)
    }
}

pub(super) fn race_setup(settings: &SudokuSettings, puzzle: SolvedPuzzle) -> SudokuSetup {
    SudokuSetup {
        difficulty: puzzle.difficulty,
        givens: puzzle.givens,
        solution: puzzle.solution,
        time_limit_s: Some(settings.time_limit_min * 60.0),
        mistake_limit: Some(settings.mistake_limit),
        practice_mistake_limit: None,
        hints_allowed: false,
    }
}

impl Game for SudokuRace {
    type Wire = Sudoku;
    type Brought = SolvedPuzzle;

    const MAX_PLAYERS: u8 = 4;
    const RACE: Option<RaceRules<SudokuSetup, SudokuMove>> = Some(solo::RACE);
    const DAILY: Option<DailyRules<SudokuSetup>> = Some(solo::DAILY);

    fn title() -> &'static str {
        english!("card.title")
    }

    fn configure(update: SettingsUpdate<Self>) -> Result<SudokuSettings, ApiError> {
        let current = update.current.as_ref();
        let change = &update.change;
        let time_limit_min =
            update.time_limit_min(change.time_limit_min, current.map(|settings| settings.time_limit_min))?;
        let current_mistake_limit = current.map_or(DEFAULT_MISTAKE_LIMIT, |settings| settings.mistake_limit);
        let mistake_limit =
            within("mistake_limit", change.mistake_limit.unwrap_or(current_mistake_limit), 0..=10)?;

        let (difficulty, puzzle_id) = match (&update.brought, change.difficulty, current) {
            (Some(brought), _, _) => (brought.difficulty, change.puzzle_id.clone()),
            (None, Some(difficulty), _) => (SolvedPuzzle::generatable(difficulty)?, None),
            (None, None, Some(current)) => (current.difficulty, current.puzzle_id.clone()),
            (None, None, None) => (Difficulty::default(), None),
        };
        if puzzle_id.is_some() && update.mode == Mode::Ranked {
            let complaint = "is for casual races: a ranked one gets a fresh puzzle";
            return Err(ApiError::invalid("puzzle_id", complaint));
        }
        Ok(SudokuSettings { difficulty, time_limit_min, mistake_limit, puzzle_id })
    }

    fn settings_to_suit(level: BotLevel, _seed: u64) -> SudokuSettingsChange {
        let (difficulty, mistake_limit) = match level {
            BotLevel::Easy => (Difficulty::Easy, 5),
            BotLevel::Medium => (Difficulty::Medium, DEFAULT_MISTAKE_LIMIT),
            BotLevel::Hard => (Difficulty::Hard, DEFAULT_MISTAKE_LIMIT),
        };
        SudokuSettingsChange {
            difficulty: Some(difficulty),
            puzzle_id: None,
            time_limit_min: Some(UNHURRIED_TIME_LIMIT_MIN),
            mistake_limit: Some(mistake_limit),
        }
    }

    fn harder(settings: &SudokuSettings, steps: usize) -> SudokuSettingsChange {
        let grades = Difficulty::GENERATED.into_iter().skip_while(|&grade| grade != settings.difficulty);
        SudokuSettingsChange { difficulty: grades.take(steps + 1).last(), ..SudokuSettingsChange::default() }
    }

    fn keeps_brought(settings: &SudokuSettings) -> bool {
        settings.puzzle_id.is_some()
    }

    fn forget_brought(settings: &mut SudokuSettings) {
        settings.puzzle_id = None;
        if settings.difficulty == Difficulty::Beyond {
            settings.difficulty = Difficulty::Expert;
        }
    }

    /// The mistake that ends a player's race takes the place of a right digit.
    fn most_moves(settings: &SudokuSettings) -> Result<u32, ApiError> {
        Ok(MOST_BLANKS + u32::from(settings.mistake_limit))
    }

    fn deal(
        settings: SudokuSettings,
        brought: Option<SolvedPuzzle>,
        seed: u64,
    ) -> Result<SudokuSetup, ApiError> {
        let puzzle = brought.unwrap_or_else(|| SolvedPuzzle::generate(settings.difficulty, seed));
        Ok(race_setup(&settings, puzzle))
    }

    fn begin(setup: SudokuSetup, player_count: usize, starts_at: Millis) -> Result<Self, ApiError> {
        let puzzle = Puzzle {
            givens: read_grid(&setup.givens)?,
            solution: read_grid(&setup.solution)?,
            grade: setup.difficulty.into(),
        };
        let racer =
            Racer { filled: puzzle.givens, progress: SudokuProgress { cells_correct: 0, mistakes: 0 } };
        Ok(Self { setup, puzzle, racers: vec![racer; player_count], starts_at })
    }

    fn play(&mut self, mover: &MatchPlayer, play: SudokuMove, _at: Millis) -> Result<Played<Self>, ApiError> {
        let SudokuMove { cell, digit } = play;
        if !self.is_playing(mover.seat) {
            return Err(ApiError::new(ErrorCode::OutOfMatch, "You are out of this race: too many mistakes."));
        }
        if self.puzzle.givens.get(cell).is_some() {
            return Err(ApiError::new(ErrorCode::CellGiven, "That cell is one of the givens."));
        }
        let racer = &mut self.racers[mover.seat.index()];
        if racer.filled.get(cell).is_some() {
            return Err(ApiError::new(ErrorCode::CellFilled, "You have already filled that cell."));
        }

        let correct = self.puzzle.solution.get(cell) == Some(digit);
        if correct {
            racer.filled.set(cell, digit);
            racer.progress.cells_correct += 1;
        } else {
            racer.progress.mistakes += 1;
        }

        let mut news = vec![SudokuNews::Progress(Progress::new(mover, Sudoku::ID, racer.progress))];
        if !self.is_playing(mover.seat) {
            news.push(SudokuNews::PlayerEliminated(mover.into()));
        }
        Ok(Played { outcome: SudokuOutcome { cell: cell.index() as u8, value: digit.get(), correct }, news })
    }

    fn view(&self, visibility: Visibility, players: &[MatchPlayer]) -> SudokuView {
        let participant = |player: &MatchPlayer| SudokuParticipant {
            user_id: player.user_id.clone(),
            username: player.username.clone(),
            cells_correct: self.racer(player.seat).progress.cells_correct,
            mistakes: self.racer(player.seat).progress.mistakes,
            ghost: player.ghost,
            board_state: visibility.all_boards.then(|| self.entries(player.seat)),
        };
        let others = players.iter().filter(|player| Some(player.seat) != visibility.seat);
        let eliminated = players.iter().filter(|player| !self.is_playing(player.seat));
        let givens =
            if visibility.own_board || visibility.all_boards { self.puzzle.givens } else { Grid::EMPTY };
        SudokuView {
            difficulty: self.setup.difficulty,
            givens: givens.digits().to_vec(),
            blank_count: self.puzzle.givens.blank_count() as u8,
            board_state: visibility.visible_seat().map_or_else(|| vec![0; 81], |seat| self.entries(seat)),
            mistakes: visibility.seat.map_or(0, |seat| self.racer(seat).progress.mistakes),
            eliminated_user_ids: eliminated.map(|player| player.user_id.clone()).collect(),
            time_limit_s: self.setup.time_limit_s,
            mistake_limit: self.setup.mistake_limit,
            hints_allowed: self.setup.hints_allowed,
            participants_state: others.map(participant).collect(),
        }
    }

    fn deadline(&self) -> Option<Millis> {
        self.setup.time_limit_s.map(|seconds| self.starts_at + from_seconds(seconds))
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.racer(seat).progress.mistakes <= mistakes_allowed(&self.setup)
    }

    fn has_solved(&self, seat: Seat) -> bool {
        self.racer(seat).filled == self.puzzle.solution
    }

    fn progress(&self, seat: Seat) -> Option<GoalsMet> {
        Some(GoalsMet {
            done: self.racer(seat).progress.cells_correct,
            total: self.puzzle.givens.blank_count() as u32,
        })
    }

    /// The last player standing wins only once they are ahead, so that idling cannot beat trying.
    fn ending(&self, resigned: &[Seat]) -> Option<EndReason> {
        if Seat::all(self.racers.len()).any(|seat| self.has_solved(seat)) {
            return Some(EndReason::Completed);
        }
        let staying = Seat::all(self.racers.len()).filter(|seat| !resigned.contains(seat));
        let (playing, eliminated): (Vec<Seat>, Vec<Seat>) = staying.partition(|&seat| self.is_playing(seat));
        let correct = |seat: Seat| self.racer(seat).progress.cells_correct;
        let decided = match playing[..] {
            [] => true,
            [last] => !eliminated.is_empty() && eliminated.iter().all(|&seat| correct(last) > correct(seat)),
            _ => false,
        };
        decided.then_some(EndReason::MistakeLimit)
    }

    fn performance(&self, seat: Seat, _reason: EndReason) -> Performance {
        let SudokuProgress { cells_correct, mistakes } = self.racer(seat).progress;
        Performance {
            merit: (cells_correct.into(), -i64::from(mistakes)),
            score: cells_correct,
            goals: None,
            mistakes: Some(mistakes),
        }
    }

    fn bot_moves_at(&self, turn: &BotTurn) -> Option<Millis> {
        self.bot_plan(turn).map(|plan| turn.last_moved_at + Millis::from(plan.think_ms))
    }

    fn bot_move(&self, turn: &BotTurn) -> Option<SudokuMove> {
        self.bot_plan(turn).map(|plan| SudokuMove { cell: plan.cell, digit: plan.digit })
    }

    fn pack_move(play: &SudokuMove) -> Vec<u8> {
        vec![play.cell.index() as u8, play.digit.get()]
    }

    fn unpack_move(numbers: &[u8]) -> Option<SudokuMove> {
        let &[cell, digit] = numbers else { return None };
        Some(SudokuMove { cell: Cell::new(cell)?, digit: Digit::new(digit)? })
    }
}
