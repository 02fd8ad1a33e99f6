//! A bot whose tastes are numbers, so that they can be fitted to the moves of real players.

use super::forecast::Forecast;
use crate::engine::{Action, Bits, Layout, State};
use crate::game::on_table;
use crate::rng::{Rng, Stream};
use crate::{Game, Level, Move, Status};

/// Imagined futures that a move's traits are averaged over.
const FUTURES: u32 = 3;
pub(crate) const TRAITS: usize = 6;

/// What a move does, in the order of [`Weights`].
pub(crate) type Traits = [f64; TRAITS];

/// How much a player likes each thing that a move can do. One point more makes a move e times as likely.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Weights {
    /// For each move's worth of progress, which is the level's goals divided by its moves.
    pub progress: f64,
    /// For every ten pieces cleared.
    pub pieces: f64,
    pub specials_made: f64,
    pub specials_fired: f64,
    /// For a move that ends the level with a win.
    pub winning: f64,
    /// For the bottom row, against the top one.
    pub depth: f64,
}

impl From<Weights> for Traits {
    fn from(weights: Weights) -> Self {
        let Weights { progress, pieces, specials_made, specials_fired, winning, depth } = weights;
        [progress, pieces, specials_made, specials_fired, winning, depth]
    }
}

impl From<Traits> for Weights {
    fn from([progress, pieces, specials_made, specials_fired, winning, depth]: Traits) -> Self {
        Self { progress, pieces, specials_made, specials_fired, winning, depth }
    }
}

/// What [`fit`](crate::fit()) finds. It draws its move, and the better a move is by its weights, the likelier it is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct FittedBot {
    pub weights: Weights,
    /// The share of its moves that it makes without looking, from 0 to 1.
    pub noise: f64,
}

impl FittedBot {
    /// Whether the noise is a share, and no weight is beyond 1,000 either way.
    pub fn is_sound(&self) -> bool {
        (0.0..=1.0).contains(&self.noise)
            && Traits::from(self.weights).iter().all(|weight| weight.abs() <= 1000.0)
    }

    /// The moves of the game that the simulator counts for that seed.
    pub fn moves(&self, level: &Level, seed: u64) -> Vec<Move> {
        let (mut game, mut rng) = (Game::new(level, seed), Rng::new(seed, Stream::Bot));
        let play_one = || {
            let actions = game.actions();
            let chosen = on_table!(&game.table, |pair| self
                .pick(&pair.0, &pair.1, &actions, &mut rng)?
                .to_move(&pair.0));
            game.play(chosen).ok().map(|_| chosen)
        };
        std::iter::from_fn(play_one).collect()
    }

    pub(crate) fn pick<B: Bits>(
        &self,
        layout: &Layout<B>,
        state: &State<B>,
        actions: &[Action],
        rng: &mut Rng,
    ) -> Option<Action> {
        let mut left = f64::from(rng.below(u32::MAX)) / f64::from(u32::MAX);
        let shares = shares(&self.weights.into(), &traits_of(layout, state, actions));
        let drawn = shares.iter().position(|&share| {
            left -= self.chance(share, actions.len());
            left < 0.0
        });
        drawn.map(|index| actions[index]).or(actions.last().copied())
    }

    /// The chance of one move among `count`, which has `share` when the bot does look.
    pub(crate) fn chance(&self, share: f64, count: usize) -> f64 {
        (1.0 - self.noise) * share + self.noise / count as f64
    }
}

/// How likely each move is by the weights alone. They add up to 1.
pub(crate) fn shares(weights: &Traits, moves: &[Traits]) -> Vec<f64> {
    let appeal = |traits: &Traits| traits.iter().zip(weights).map(|(amount, weight)| amount * weight).sum();
    let mut shares: Vec<f64> = moves.iter().map(appeal).collect();
    let best = shares.iter().copied().fold(f64::MIN, f64::max);
    shares.iter_mut().for_each(|share| *share = (*share - best).exp());
    let total: f64 = shares.iter().sum();
    shares.iter_mut().for_each(|share| *share /= total);
    shares
}

/// They rest on the position alone, so a fit sees a player's choice just as the bot would have.
pub(crate) fn traits_of<B: Bits>(layout: &Layout<B>, state: &State<B>, actions: &[Action]) -> Vec<Traits> {
    let goals: f64 = layout.goals.iter().map(|goal| f64::from(goal.target)).sum();
    let mut rng = Rng::new(state.score, Stream::LookAhead);
    let mut all = vec![[0.0; TRAITS]; actions.len()];
    for _ in 0..FUTURES {
        let mut forecast = Forecast::new(&mut rng);
        for (sums, &action) in all.iter_mut().zip(actions) {
            let next = forecast.after(layout, state, action);
            let made = next.specials_created - state.specials_created;
            let seen = Weights {
                progress: (state.shortfall - next.shortfall) as f64 * f64::from(layout.moves) / goals,
                pieces: f64::from(next.cleared - state.cleared) / 10.0,
                specials_made: made.into(),
                specials_fired: (state.planes.special.count() + made)
                    .saturating_sub(next.planes.special.count())
                    .into(),
                winning: (next.status == Status::Won).into(),
                depth: f64::from(layout.pos(action.from)[1]) / f64::from(layout.height),
            };
            for (sum, amount) in sums.iter_mut().zip(Traits::from(seen)) {
                *sum += amount / f64::from(FUTURES);
            }
        }
    }
    all
}
