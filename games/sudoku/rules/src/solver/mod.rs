//! Finding and counting solutions quickly, by propagation and backtracking on bit boards.

mod band;
mod board;

use crate::{Grid, Unsolvable};
use board::{Board, Contradiction};

/// Past this many contradictions, a search starts again with probing.
const USUAL_DEAD_ENDS: u32 = 2_000;
/// A search gives up after this many contradictions, so that no grid can keep it busy.
const MAX_DEAD_ENDS: u32 = 20_000;

/// How many solutions `grid` has, counting no further than `limit`. A limit of 2 checks uniqueness.
///
/// `None` if the search meets too many dead ends to tell.
pub fn count_solutions(grid: &Grid, limit: u32) -> Option<u32> {
    Search::run(grid, limit).map(|search| search.found)
}

/// The only solution of `grid`.
pub(crate) fn solve(grid: &Grid) -> Result<Grid, Unsolvable> {
    match Search::run(grid, 2).ok_or(Unsolvable::Undecided)? {
        Search { found: 1, latest: Some(board), .. } => Ok(board.to_grid()),
        Search { found: 0, .. } => Err(Unsolvable::NoSolution),
        _ => Err(Unsolvable::ManySolutions),
    }
}

pub(crate) fn any_solution(grid: &Grid) -> Option<Grid> {
    Search::run(grid, 1)?.latest.map(|board| board.to_grid())
}

struct Search {
    limit: u32,
    dead_ends_left: u32,
    found: u32,
    latest: Option<Board>,
}

impl Search {
    fn run(grid: &Grid, limit: u32) -> Option<Self> {
        Self::within(USUAL_DEAD_ENDS, Board::new(grid), limit).or_else(|| {
            // A sparse grid can hide a small contradiction that the search meets afresh under every guess
            // made elsewhere. Probing finds it once.
            let mut board = Board::new(grid);
            match board.probe() {
                Ok(()) => Self::within(MAX_DEAD_ENDS, board, limit),
                Err(Contradiction) => Some(Self { limit, dead_ends_left: 0, found: 0, latest: None }),
            }
        })
    }

    fn within(dead_ends: u32, mut board: Board, limit: u32) -> Option<Self> {
        let mut search = Self { limit, dead_ends_left: dead_ends, found: 0, latest: None };
        search.explore(&mut board)?;
        Some(search)
    }

    /// `None` when the dead ends run out.
    fn explore(&mut self, board: &mut Board) -> Option<()> {
        while self.found < self.limit {
            if board.propagate().is_err() {
                self.dead_ends_left = self.dead_ends_left.checked_sub(1)?;
                break;
            }
            let Some(guess) = board.guess() else {
                self.found += 1;
                self.latest = Some(board.clone());
                break;
            };
            self.explore(&mut board.assuming(guess))?;
            board.rule_out(guess);
        }
        Some(())
    }
}
