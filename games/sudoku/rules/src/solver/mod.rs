//! Finding and counting solutions quickly, by propagation and backtracking.

mod board;
mod lanes;
mod rules;

use crate::{Grid, Unsolvable};
use board::Board;
use rules::{Contradiction, Progress};

/// Past this many contradictions, a search starts again with probing.
const USUAL_DEAD_ENDS: u32 = 2_000;
/// A search gives up after this many contradictions, so that no grid can keep it busy.
const MAX_DEAD_ENDS: u32 = 20_000;

/// How many solutions `grid` has, counting no further than `limit`. A limit of 2 checks uniqueness.
///
/// `None` if the search meets too many dead ends to tell.
pub fn count_solutions(grid: &Grid, limit: u32) -> Option<u32> {
    search(grid, limit, &mut |_| ())
}

/// The only solution of `grid`.
pub(crate) fn solve(grid: &Grid) -> Result<Grid, Unsolvable> {
    let mut solution = Grid::EMPTY;
    match search(grid, 2, &mut |board| solution = board.to_grid()).ok_or(Unsolvable::Undecided)? {
        0 => Err(Unsolvable::NoSolution),
        1 => Ok(solution),
        _ => Err(Unsolvable::ManySolutions),
    }
}

pub(crate) fn any_solution(grid: &Grid) -> Option<Grid> {
    let mut solution = None;
    search(grid, 1, &mut |board| solution = Some(board.to_grid()))?;
    solution
}

/// Counts as [`count_solutions`] does, and shows each solution to `on_solution`: twice, if it has to start again.
fn search(grid: &Grid, limit: u32, on_solution: &mut dyn FnMut(&Board)) -> Option<u32> {
    let mut count_within = |dead_ends_left, board: &mut Board| {
        let mut search = Search { limit, dead_ends_left, found: 0, on_solution };
        search.explore(board)?;
        Some(search.found)
    };
    count_within(USUAL_DEAD_ENDS, &mut Board::new(grid)).or_else(|| {
        // A sparse grid can hide a small contradiction that the search meets afresh under every guess
        // made elsewhere. Probing finds it once.
        let mut board = Board::new(grid);
        match board.probe() {
            Ok(()) => count_within(MAX_DEAD_ENDS, &mut board),
            Err(Contradiction) => Some(0),
        }
    })
}

struct Search<'a> {
    limit: u32,
    dead_ends_left: u32,
    found: u32,
    on_solution: &'a mut dyn FnMut(&Board),
}

impl Search<'_> {
    /// `None` when the dead ends run out.
    fn explore(&mut self, board: &mut Board) -> Option<()> {
        while self.found < self.limit {
            let guess = match board.propagate() {
                Ok(Progress::Stuck { pairs }) => board.guess(&pairs),
                Ok(Progress::Solved) => {
                    self.found += 1;
                    (self.on_solution)(board);
                    break;
                }
                Err(Contradiction) => {
                    self.dead_ends_left = self.dead_ends_left.checked_sub(1)?;
                    break;
                }
            };
            self.explore(&mut board.assuming(guess))?;
            board.rule_out(guess);
        }
        Some(())
    }
}
