//! The bot that bands are measured with. Its choices are fixed to the last draw, like the rules.

use super::forecast::Forecast;
use crate::Status;
use crate::engine::{Action, Bits, Layout, Outcome, Silent, State};
use crate::rng::{Rng, Stream};

pub(super) fn pick<B: Bits>(
    layout: &Layout<B>,
    state: &State<B>,
    actions: &[Action],
    rng: &mut Rng,
) -> Option<Action> {
    let future = rng.seed();
    let mut contest = Contest { leader: Action::default(), best: i64::MIN, ties: 0 };
    Forecast::seeded(future).after_each(
        layout,
        state,
        actions,
        #[inline(always)]
        |action, outcome, surely_has_move| {
            // A dead board can only lower the value, so it need not be looked for behind a losing candidate.
            let worth = value(outcome);
            if worth >= contest.best {
                let worth =
                    if surely_has_move() { worth } else { value_with_shuffle(layout, state, action, future) };
                contest.enter(action, worth, rng);
            }
        },
    );
    (contest.ties > 0).then_some(contest.leader)
}

/// Finds the best move, and draws lots among equals.
struct Contest {
    leader: Action,
    best: i64,
    ties: u32,
}

impl Contest {
    #[inline]
    fn enter(&mut self, action: Action, worth: i64, rng: &mut Rng) {
        if worth > self.best {
            *self = Self { leader: action, best: worth, ties: 1 };
        } else if worth == self.best {
            self.ties += 1;
            if rng.below(self.ties) == 0 {
                self.leader = action;
            }
        }
    }
}

/// Plays the move again on the future's own generator, which the shuffle goes on to draw from.
#[cold]
fn value_with_shuffle<B: Bits>(layout: &Layout<B>, state: &State<B>, action: Action, future: u64) -> i64 {
    let (mut next, mut rng) = (*state, Rng::new(future, Stream::LookAhead));
    next.play(layout, action, &mut rng, &mut Silent);
    next.ensure_a_move(layout, &mut rng, &mut Silent);
    value(Outcome::from(&next))
}

/// Differs from the gain over the last position by the same amount for every move, so it ranks them alike.
#[inline]
fn value(Outcome { status, shortfall, specials_created, cleared }: Outcome) -> i64 {
    let ending = match status {
        Status::Won => 100_000,
        Status::Lost => -50_000,
        Status::Playing => 0,
    };
    ending - 100 * shortfall as i64 + 15 * i64::from(specials_created) + i64::from(cleared)
}
