//! A finished game as the steps of its solving: how long each took, and what it needed.

use kit::review::PlayedGame;
use protocol::Seat;
use sudoku::{Grid, Technique, hint};
use sudoku_online::{SudokuMove, SudokuSetup};

/// The time from one right digit to the next, or to the end of a game that was not finished.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The givens and the right digits before it.
    pub grid: Grid,
    pub began_ms: u64,
    pub took_ms: u64,
    pub mistakes: u32,
    /// The hardest technique of the simplest way on.
    pub technique: Technique,
    pub was_solved: bool,
}

pub struct Solving {
    pub givens: Grid,
    pub steps: Vec<Step>,
}

impl Solving {
    pub fn of(played: &PlayedGame, seat: Seat) -> Option<Self> {
        let setup: SudokuSetup = played.setup.read().ok()?;
        let (givens, solution): (Grid, Grid) = (setup.givens.parse().ok()?, setup.solution.parse().ok()?);
        let (mut steps, mut grid, mut began_ms, mut mistakes) = (Vec::new(), givens, 0, 0);
        let step = |grid: Grid, began_ms, ended_ms: u64, mistakes, was_solved| {
            let technique = hint(&grid)?.technique;
            Some(Step {
                grid,
                began_ms,
                took_ms: ended_ms.saturating_sub(began_ms),
                mistakes,
                technique,
                was_solved,
            })
        };
        for (time_ms, SudokuMove { cell, digit }) in played.moves_of(seat) {
            if solution.get(cell) != Some(digit) {
                mistakes += 1;
            } else if grid.get(cell).is_none() {
                // The digits that a continued board begins with took no time.
                steps.extend(step(grid, began_ms, time_ms, mistakes, true).filter(|_| time_ms > 0));
                grid.set(cell, digit);
                (began_ms, mistakes) = (time_ms, 0);
            }
        }
        steps.extend(step(grid, began_ms, played.duration_ms, mistakes, false));
        Some(Self { givens, steps })
    }

    /// In the order of play: the longest step, any that took over twice the usual time, and the one that was never made.
    pub fn stalls(&self, most: usize) -> Vec<&Step> {
        let mut longest_first: Vec<&Step> = self.steps.iter().collect();
        longest_first.sort_by_key(|step| (step.was_solved, std::cmp::Reverse(step.took_ms)));
        let usual_ms = longest_first.get(longest_first.len() / 2).map_or(0, |step| step.took_ms);
        let stalls = longest_first
            .into_iter()
            .take(most)
            .enumerate()
            .filter(|(rank, step)| *rank == 0 || step.took_ms > 2 * usual_ms);
        let mut stalls: Vec<&Step> = stalls.map(|(_, step)| step).collect();
        stalls.sort_by_key(|step| step.began_ms);
        stalls
    }

    /// How many cells needed the technique, and how long they took together.
    pub fn time_on(&self, technique: Technique) -> (u32, u64) {
        let steps = self.steps.iter().filter(|step| step.was_solved && step.technique == technique);
        steps.fold((0, 0), |(count, total_ms), step| (count + 1, total_ms + step.took_ms))
    }
}

#[cfg(test)]
mod tests {
    use kit::review::PlayedMove;
    use protocol::{GameData, GameTypes};
    use sudoku::{Grade, Puzzle};
    use sudoku_online::{Difficulty, Sudoku};

    use super::*;

    /// Follows the hints for `count` cells, at two seconds each, and a minute for the first that is no single.
    fn played(count: usize) -> (PlayedGame, Technique) {
        let Puzzle { givens, solution, .. } = Puzzle::generate(Grade::Hard, 7);
        let (mut grid, mut time_ms, mut moves, mut hard) = (givens, 0, Vec::new(), None);
        while let Some(next) = hint(&grid).filter(|_| moves.len() < count) {
            let stalls = hard.is_none() && next.technique > Technique::HiddenSingle;
            hard = hard.or(stalls.then_some(next.technique));
            time_ms += if stalls { 60_000 } else { 2_000 };
            moves.push(PlayedMove {
                seat: Seat::FIRST,
                time_ms,
                play: GameData::of(&SudokuMove { cell: next.cell, digit: next.digit }),
            });
            grid.set(next.cell, next.digit);
        }
        let setup = SudokuSetup {
            difficulty: Difficulty::Hard,
            givens: givens.to_string(),
            solution: solution.to_string(),
            time_limit_s: None,
            mistake_limit: None,
            practice_mistake_limit: None,
            hints_allowed: false,
        };
        let game = PlayedGame {
            game: Sudoku::ID,
            setup: GameData::of(&setup),
            names: Vec::new(),
            moves,
            duration_ms: time_ms + 500,
        };
        (game, hard.unwrap_or(Technique::NakedSingle))
    }

    #[test]
    fn the_stall_is_the_slow_step_and_names_what_it_needed() {
        let (game, technique) = played(81);
        let solving = Solving::of(&game, Seat::FIRST).unwrap();
        let stalls: Vec<_> = solving.stalls(3).iter().map(|step| (step.took_ms, step.technique)).collect();
        assert_eq!(stalls, [(60_000, technique)]);
        let (cells, total_ms) = solving.time_on(Technique::NakedSingle);
        assert_eq!(total_ms, u64::from(cells) * 2_000);
    }

    #[test]
    fn an_unfinished_game_stalls_where_it_was_left() {
        for count in [0, 1] {
            let solving = Solving::of(&played(count).0, Seat::FIRST).unwrap();
            assert_eq!(
                solving.stalls(3).last().map(|step| (step.was_solved, step.took_ms)),
                Some((false, 500))
            );
        }
    }
}
