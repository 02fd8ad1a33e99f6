//! The strongest bot. It rates every move over several imagined futures, then follows the most promising
//! ones a move further. It chooses by integers only, and so alike on every machine.

use std::cmp::Reverse;

use super::forecast::Forecast;
use crate::Status;
use crate::engine::{Action, Bits, Layout, Legal, State};
use crate::rng::Rng;

/// Futures that every move is tried on.
const SURVEY_FUTURES: usize = 6;
/// Moves that are followed further, and the futures that each is tried on.
const FINALISTS: usize = 5;
const FINAL_FUTURES: usize = 12;
/// The most replies tried after a finalist, which bounds the work on a board full of moves.
const REPLIES: usize = 32;
/// New futures for comparing two moves, since those that a move was picked on flatter it.
const REVIEW_FUTURES: i64 = 48;

/// What finishing one goal is worth.
const GOAL: i64 = 10_000;
const SPECIAL: i64 = 600;
/// The most specials that count, so that no hoard is worth as much as a win.
const HOARD: u32 = 8;

pub(super) fn pick<B: Bits>(
    layout: &Layout<B>,
    state: &State<B>,
    actions: &[Action],
    rng: &mut Rng,
) -> Option<Action> {
    let mut rated: Vec<(Action, i64)> = actions.iter().map(|&action| (action, 0)).collect();
    for _ in 0..SURVEY_FUTURES {
        let mut forecast = Forecast::new(rng);
        for (action, total) in &mut rated {
            *total += value(layout, &forecast.after(layout, state, *action));
        }
    }
    rated.sort_by_key(|&(_, total)| Reverse(total));
    rated.truncate(FINALISTS);

    for _ in 0..FINAL_FUTURES {
        let mut future = TwoMoves::new(rng);
        for (action, total) in &mut rated {
            *total += 2 * future.value_of(layout, state, *action);
        }
    }
    rated.into_iter().min_by_key(|&(_, total)| Reverse(total)).map(|(action, _)| action)
}

/// How much more `action` does than `other`, as a share of all the goals.
pub(super) fn advantage<B: Bits>(
    layout: &Layout<B>,
    state: &State<B>,
    action: Action,
    other: Action,
    rng: &mut Rng,
) -> f64 {
    let gains = (0..REVIEW_FUTURES).map(|_| {
        let mut future = TwoMoves::new(rng);
        future.value_of(layout, state, action) - future.value_of(layout, state, other)
    });
    gains.sum::<i64>() as f64 / (REVIEW_FUTURES * GOAL * layout.goals.len() as i64) as f64
}

/// An imagined future that lasts for a move and the best reply to it.
struct TwoMoves {
    first: Forecast,
    second: Forecast,
    replies: Vec<Action>,
}

impl TwoMoves {
    fn new(rng: &mut Rng) -> Self {
        Self { first: Forecast::new(rng), second: Forecast::new(rng), replies: Vec::new() }
    }

    fn value_of<B: Bits>(&mut self, layout: &Layout<B>, state: &State<B>, action: Action) -> i64 {
        let next = self.first.after(layout, state, action);
        self.replies.clear();
        if next.status == Status::Playing {
            Legal::find(layout, &next.planes).list(layout, &mut self.replies);
        }
        let tried = self.replies.iter().step_by(self.replies.len().div_ceil(REPLIES).max(1));
        let best = tried.map(|&reply| value(layout, &self.second.after(layout, &next, reply))).max();
        best.unwrap_or_else(|| value(layout, &next))
    }
}

/// How good a position is: an early win best of all, and otherwise little left to do and specials in hand.
fn value<B: Bits>(layout: &Layout<B>, state: &State<B>) -> i64 {
    match state.status {
        Status::Won => GOAL / 2 + GOAL / 10 * i64::from(state.moves_left) / i64::from(layout.moves),
        Status::Lost => -GOAL * layout.goals.len() as i64,
        Status::Playing => {
            let shortfall = layout.goals.iter().map(|goal| {
                let remaining = goal.target.saturating_sub(state.done(goal));
                GOAL * i64::from(remaining) / i64::from(goal.target)
            });
            let in_hand = state.planes.special.count() + state.planes.rainbows().count();
            SPECIAL * i64::from(in_hand.min(state.moves_left).min(HOARD)) - shortfall.sum::<i64>()
        }
    }
}
