//! The bot that bands are measured with. Its choices are fixed to the last draw, like the rules.

use super::forecast::Forecast;
use crate::Status;
use crate::engine::{Action, Bits, Layout, Legal, Silent, State};
use crate::rng::Rng;

pub(super) fn pick<B: Bits>(
    layout: &Layout<B>,
    state: &State<B>,
    actions: &[Action],
    rng: &mut Rng,
) -> Option<Action> {
    let mut forecast = Forecast::new(rng);
    let (mut leader, mut best, mut ties) = (None, i64::MIN, 0);
    for &action in actions {
        let mut next = *state;
        forecast.play(layout, &mut next, action);
        let mut worth = value(&next);
        // A dead board can only lower the value, so it need not be looked for behind a losing candidate.
        if worth < best {
            continue;
        }
        if !Legal::exists(layout, &next.planes) {
            next.ensure_a_move(layout, &mut forecast.generator(layout.colors), &mut Silent);
            worth = value(&next);
        }
        if worth > best {
            (leader, best, ties) = (Some(action), worth, 1);
        } else if worth == best {
            ties += 1;
            if rng.below(ties) == 0 {
                leader = Some(action);
            }
        }
    }
    leader
}

/// Differs from the gain over the last position by the same amount for every move, so it ranks them alike.
#[inline]
fn value<B: Bits>(state: &State<B>) -> i64 {
    let outcome = match state.status {
        Status::Won => 100_000,
        Status::Lost => -50_000,
        Status::Playing => 0,
    };
    outcome - 100 * state.shortfall as i64 + 15 * i64::from(state.specials_created) + i64::from(state.cleared)
}
