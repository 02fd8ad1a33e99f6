//! The Sudoku race: one puzzle, and a board for each player.

use protocol::{
    ApiError, BotLevel, Difficulty, EndReason, ErrorCode, GameProgress, GameSettings, GameView, MatchPlayer,
    Mode, Move, MoveOutcome, Named, Progress, ServerMessage, SudokuOutcome, SudokuParticipant,
    SudokuProgress, SudokuSettings, SudokuSetup, SudokuView,
};
use serde::{Deserialize, Serialize};
use sudoku::{Cell, Digit, Grade, Grid, Puzzle, bot};

use super::{BotTurn, Choice, Played, Rules, Sight, Standing};
use crate::{
    settings::{Wish, within},
    time::{Millis, from_seconds},
};

const DEFAULT_MISTAKE_LIMIT: u8 = 3;
/// More than trying every digit in every cell takes. It is there so that every match has a last move.
const PRACTICE_MISTAKE_LIMIT: u32 = 999;
const GRADES: [(Difficulty, Grade); 5] = [
    (Difficulty::Easy, Grade::Easy),
    (Difficulty::Medium, Grade::Medium),
    (Difficulty::Hard, Grade::Hard),
    (Difficulty::Expert, Grade::Expert),
    (Difficulty::Beyond, Grade::Beyond),
];

fn grade_of(difficulty: Difficulty) -> Grade {
    GRADES.iter().find(|pair| pair.0 == difficulty).map_or(Grade::Beyond, |pair| pair.1)
}

/// A puzzle with its solution, both as 81 digits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolvedPuzzle {
    pub difficulty: Difficulty,
    pub givens: String,
    pub solution: String,
}

impl SolvedPuzzle {
    pub fn generate(difficulty: Difficulty, seed: u64) -> Self {
        Puzzle::generate(grade_of(difficulty), seed).into()
    }

    /// Refuses the grade that only imported puzzles have.
    pub fn generatable(difficulty: Difficulty) -> Result<Difficulty, ApiError> {
        if Difficulty::GENERATED.contains(&difficulty) {
            return Ok(difficulty);
        }
        Err(ApiError::invalid("difficulty", "must be easy, medium, hard or expert"))
    }

    pub(crate) fn into_setup(
        self,
        time_limit_s: Option<f64>,
        mistake_limit: Option<u8>,
        hints_allowed: bool,
    ) -> SudokuSetup {
        let Self { difficulty, givens, solution } = self;
        SudokuSetup { difficulty, givens, solution, time_limit_s, mistake_limit, hints_allowed }
    }
}

impl From<Puzzle> for SolvedPuzzle {
    fn from(Puzzle { givens, solution, grade }: Puzzle) -> Self {
        let difficulty = GRADES.iter().find(|pair| pair.1 == grade).map_or(Difficulty::Beyond, |pair| pair.0);
        Self { difficulty, givens: givens.to_string(), solution: solution.to_string() }
    }
}

pub(super) fn choose(
    current: Option<&Choice>,
    wish: &Wish,
    brought: Option<SolvedPuzzle>,
) -> Result<Choice, ApiError> {
    let request = wish.request;
    let (mut settings, mut puzzle) = match current {
        Some(Choice { settings: GameSettings::Sudoku(settings), puzzle }) => {
            (settings.clone(), puzzle.clone())
        }
        _ => {
            let (difficulty, time_limit_min) = (Difficulty::default(), wish.time_limit_min(None)?);
            (
                SudokuSettings {
                    difficulty,
                    time_limit_min,
                    mistake_limit: DEFAULT_MISTAKE_LIMIT,
                    puzzle_id: None,
                },
                None,
            )
        }
    };
    settings.time_limit_min = wish.time_limit_min(Some(settings.time_limit_min))?;
    settings.mistake_limit =
        within("mistake_limit", request.mistake_limit.unwrap_or(settings.mistake_limit), 0..=10)?;
    if let Some(brought) = brought {
        (settings.difficulty, settings.puzzle_id) = (brought.difficulty, request.puzzle_id.clone());
        puzzle = Some(brought);
    } else if let Some(difficulty) = request.difficulty {
        (settings.difficulty, settings.puzzle_id) = (SolvedPuzzle::generatable(difficulty)?, None);
        puzzle = None;
    }
    if puzzle.is_some() && wish.mode == Mode::Ranked {
        return Err(ApiError::invalid("puzzle_id", "is for casual races: a ranked one gets a fresh puzzle"));
    }
    Ok(Choice { settings: GameSettings::Sudoku(settings), puzzle })
}

pub(super) fn forget_puzzle(settings: &mut SudokuSettings) {
    settings.puzzle_id = None;
    if settings.difficulty == Difficulty::Beyond {
        settings.difficulty = Difficulty::Expert;
    }
}

pub(super) fn deal(settings: &SudokuSettings, brought: Option<&SolvedPuzzle>, seed: u64) -> SudokuSetup {
    let puzzle = brought.cloned().unwrap_or_else(|| SolvedPuzzle::generate(settings.difficulty, seed));
    puzzle.into_setup(Some(settings.time_limit_min * 60.0), Some(settings.mistake_limit), false)
}

#[derive(Clone)]
struct Sheet {
    /// The givens and this player's correct entries.
    filled: Grid,
    progress: SudokuProgress,
}

pub(super) struct Race {
    setup: SudokuSetup,
    puzzle: Puzzle,
    sheets: Vec<Sheet>,
    starts_at: Millis,
}

impl Race {
    pub fn new(setup: &SudokuSetup, seats: usize, starts_at: Millis) -> Result<Self, ApiError> {
        let grid = |digits: &str| {
            digits.parse::<Grid>().map_err(|_| ApiError::invalid("puzzle_id", "names a damaged puzzle"))
        };
        let puzzle = Puzzle {
            givens: grid(&setup.givens)?,
            solution: grid(&setup.solution)?,
            grade: grade_of(setup.difficulty),
        };
        let sheet =
            Sheet { filled: puzzle.givens, progress: SudokuProgress { cells_correct: 0, mistakes: 0 } };
        Ok(Self { setup: setup.clone(), puzzle, sheets: vec![sheet; seats], starts_at })
    }

    fn entries(&self, seat: usize) -> Vec<u8> {
        let cells = self.sheets[seat].filled.digits().into_iter().zip(self.puzzle.givens.digits());
        cells.map(|(digit, given)| if given == 0 { digit } else { 0 }).collect()
    }

    fn plan(&self, turn: &BotTurn) -> Option<bot::Move> {
        let level = match turn.level {
            BotLevel::Easy => bot::Level::Easy,
            BotLevel::Medium => bot::Level::Medium,
            BotLevel::Hard => bot::Level::Hard,
        };
        bot::next_move(&self.puzzle, &self.sheets[turn.seat].filled, level, turn.seed)
    }
}

impl Rules for Race {
    fn play(
        &mut self,
        seat: usize,
        play: &Move,
        mover: &MatchPlayer,
        _at: Millis,
    ) -> Result<Played, ApiError> {
        let cell =
            play.cell.and_then(Cell::new).ok_or_else(|| ApiError::invalid("cell", "must be from 0 to 80"))?;
        let digit = play
            .value
            .and_then(Digit::new)
            .ok_or_else(|| ApiError::invalid("value", "must be from 1 to 9"))?;
        if !self.is_playing(seat) {
            return Err(ApiError::new(ErrorCode::OutOfMatch, "You are out of this race: too many mistakes."));
        }
        if self.puzzle.givens.get(cell).is_some() {
            return Err(ApiError::new(ErrorCode::CellGiven, "That cell is one of the givens."));
        }
        let sheet = &mut self.sheets[seat];
        if sheet.filled.get(cell).is_some() {
            return Err(ApiError::new(ErrorCode::CellFilled, "You have already filled that cell."));
        }

        let correct = self.puzzle.solution.get(cell) == Some(digit);
        if correct {
            sheet.filled.set(cell, digit);
            sheet.progress.cells_correct += 1;
        } else {
            sheet.progress.mistakes += 1;
        }

        let (user_id, username) = (&mover.user_id, &mover.username);
        let progress = GameProgress::Sudoku(sheet.progress);
        let mut news = vec![ServerMessage::Progress(Progress {
            user_id: user_id.clone(),
            username: username.clone(),
            progress,
        })];
        if !self.is_playing(seat) {
            news.push(ServerMessage::PlayerEliminated(Named {
                user_id: user_id.clone(),
                username: username.clone(),
            }));
        }
        Ok(Played {
            play: Move { cell: play.cell, value: play.value, ..Move::default() },
            outcome: MoveOutcome::Sudoku(SudokuOutcome {
                cell: cell.index() as u8,
                value: digit.get(),
                correct,
            }),
            news,
        })
    }

    fn view(&self, sight: Sight, players: &[MatchPlayer]) -> GameView {
        let seats = || players.iter().enumerate();
        let participant = |(seat, player): (usize, &MatchPlayer)| SudokuParticipant {
            user_id: player.user_id.clone(),
            username: player.username.clone(),
            cells_correct: self.sheets[seat].progress.cells_correct,
            mistakes: self.sheets[seat].progress.mistakes,
            board_state: sight.all_boards.then(|| self.entries(seat)),
        };
        let givens = if sight.own_board || sight.all_boards { self.puzzle.givens } else { Grid::EMPTY };
        GameView::Sudoku(SudokuView {
            difficulty: self.setup.difficulty,
            givens: givens.digits().to_vec(),
            blank_count: self.puzzle.givens.blank_count() as u8,
            board_state: sight.visible_seat().map_or_else(|| vec![0; 81], |seat| self.entries(seat)),
            mistakes: sight.seat.map_or(0, |seat| self.sheets[seat].progress.mistakes),
            eliminated_user_ids: seats()
                .filter(|&(seat, _)| !self.is_playing(seat))
                .map(|(_, player)| player.user_id.clone())
                .collect(),
            time_limit_s: self.setup.time_limit_s,
            mistake_limit: self.setup.mistake_limit,
            hints_allowed: self.setup.hints_allowed,
            participants_state: seats()
                .filter(|&(seat, _)| Some(seat) != sight.seat)
                .map(participant)
                .collect(),
        })
    }

    fn deadline(&self) -> Option<Millis> {
        self.setup.time_limit_s.map(|seconds| self.starts_at + from_seconds(seconds))
    }

    fn is_playing(&self, seat: usize) -> bool {
        self.sheets[seat].progress.mistakes
            <= self.setup.mistake_limit.map_or(PRACTICE_MISTAKE_LIMIT, u32::from)
    }

    fn ending(&self, resigned: &[bool]) -> Option<EndReason> {
        if self.sheets.iter().any(|sheet| sheet.filled == self.puzzle.solution) {
            return Some(EndReason::Completed);
        }
        let (playing, eliminated): (Vec<_>, Vec<_>) =
            (0..self.sheets.len()).filter(|&seat| !resigned[seat]).partition(|&seat| self.is_playing(seat));
        let correct = |seat: usize| self.sheets[seat].progress.cells_correct;
        let decided = match playing[..] {
            [] => true,
            [last] => !eliminated.is_empty() && eliminated.iter().all(|&seat| correct(last) > correct(seat)),
            _ => false,
        };
        decided.then_some(EndReason::MistakeLimit)
    }

    fn standing(&self, seat: usize, _reason: EndReason) -> Standing {
        let Sheet { filled, progress: SudokuProgress { cells_correct, mistakes } } = self.sheets[seat];
        Standing {
            merit: (cells_correct.into(), -i64::from(mistakes)),
            score: cells_correct,
            mistakes: Some(mistakes),
            solved: filled == self.puzzle.solution,
        }
    }

    fn bot_moves_at(&self, turn: &BotTurn) -> Option<Millis> {
        self.plan(turn).map(|plan| turn.last_moved_at + Millis::from(plan.think_ms))
    }

    fn bot_move(&self, turn: &BotTurn) -> Option<Move> {
        self.plan(turn).map(|plan| Move {
            cell: Some(plan.cell.index() as u8),
            value: Some(plan.digit.get()),
            ..Move::default()
        })
    }
}
