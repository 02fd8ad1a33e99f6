//! Alpha-beta search over the most promising moves, deepened until a budget of positions runs out.

use super::evaluation::evaluate;
use crate::{Cell, Position, TURNS};

/// How many moves are searched further at the root, and below it.
const ROOT_WIDTH: usize = 12;
const WIDTH: usize = 8;
const INFINITY: i32 = i32::MAX / 2;

/// A move, and its value for the player who makes it.
#[derive(Clone, Copy)]
struct Choice {
    cell: Cell,
    value: i32,
}

pub(super) struct Search {
    positions_left: u32,
}

impl Search {
    /// With a budget of 0, moves are judged only by the position that they lead to.
    pub fn new(budget: u32) -> Self {
        Self { positions_left: budget }
    }

    /// `noise` is added to the first impression of each move.
    pub fn best_move(mut self, position: &Position, noise: impl FnMut() -> i32) -> Option<Cell> {
        let mut choices = shortlist(position, ROOT_WIDTH, noise);
        for depth in 1..TURNS - position.move_number() {
            if self.move_best_to_front(position, &mut choices, depth).is_none() {
                break;
            }
        }
        choices.first().map(|choice| choice.cell)
    }

    /// The value of a legal move, looking `depth` turns past it.
    pub fn value_at_depth(position: &Position, cell: Cell, depth: u8) -> i32 {
        // The depth bounds the work, so the budget cannot run out.
        Self::new(u32::MAX).value_of_move(position, cell, depth, -INFINITY, INFINITY).unwrap_or(0)
    }

    /// The best move so far is searched first, so a round that the budget cuts short still counts.
    fn move_best_to_front(&mut self, position: &Position, choices: &mut [Choice], depth: u8) -> Option<()> {
        let mut best = -INFINITY;
        for index in 0..choices.len() {
            let value = self.value_of_move(position, choices[index].cell, depth, best, INFINITY)?;
            if value > best {
                best = value;
                choices[..=index].rotate_right(1);
            }
        }
        Some(())
    }

    /// The value of playing `cell`, looking `depth` turns past it. `None` when the budget runs out.
    fn value_of_move(
        &mut self,
        position: &Position,
        cell: Cell,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let mut next = *position;
        next.place(cell);
        if next.to_move() == position.to_move() {
            self.value(&next, depth, alpha, beta)
        } else {
            self.value(&next, depth, -beta, -alpha).map(|value| -value)
        }
    }

    fn value(&mut self, position: &Position, depth: u8, alpha: i32, beta: i32) -> Option<i32> {
        if position.is_over() {
            return Some(evaluate(position));
        }
        let mut best = -INFINITY;
        if depth == 1 {
            for cell in position.legal_cells() {
                self.spend(1)?;
                best = best.max(first_impression(position, cell));
                if best >= beta {
                    break;
                }
            }
            return Some(best);
        }
        self.spend(position.open_to(position.to_move()).count_ones())?;
        for Choice { cell, .. } in shortlist(position, WIDTH, || 0) {
            best = best.max(self.value_of_move(position, cell, depth - 1, alpha.max(best), beta)?);
            if best >= beta {
                break;
            }
        }
        Some(best)
    }

    fn spend(&mut self, positions: u32) -> Option<()> {
        self.positions_left = self.positions_left.checked_sub(positions)?;
        Some(())
    }
}

/// The `width` moves that look best, best first.
fn shortlist(position: &Position, width: usize, mut noise: impl FnMut() -> i32) -> Vec<Choice> {
    let mut choices: Vec<Choice> = Vec::with_capacity(width + 1);
    for cell in position.legal_cells() {
        let value = first_impression(position, cell) + noise();
        let rank = choices.iter().rposition(|better| better.value >= value).map_or(0, |last| last + 1);
        choices.insert(rank, Choice { cell, value });
        choices.truncate(width);
    }
    choices
}

fn first_impression(position: &Position, cell: Cell) -> i32 {
    let mut next = *position;
    next.place(cell);
    // After a forced pass the same player is to move again.
    if next.to_move() == position.to_move() { evaluate(&next) } else { -evaluate(&next) }
}
