//! Letting a bot play many games.

use super::Totals;
use crate::engine::{Action, Bits, Layout, Legal, Silent, State};
use crate::game::on_table;
use crate::rng::{Rng, Stream};
use crate::{BotKind, FittedBot, Game, Level, Status};

/// The usual number of games in a measurement.
pub const SIMULATE_GAMES: u64 = 1000;

/// Plays `games` games with the seeds from `first_seed` up, each seed serving both the board and the bot.
pub fn simulate(level: &Level, bot: BotKind, first_seed: u64, games: u64) -> Totals {
    let start = Game::new(level, first_seed);
    let mut actions = Vec::new();
    on_table!(&start.table, |pair| play_all(&pair.0, first_seed, games, |state, legal, rng| {
        if bot == BotKind::Random {
            return legal.pick(&pair.0, rng);
        }
        legal.list(&pair.0, &mut actions);
        bot.pick(&pair.0, state, &actions, rng)
    }))
}

pub(super) fn simulate_fitted(level: &Level, bot: &FittedBot, first_seed: u64, games: u64) -> Totals {
    let start = Game::new(level, first_seed);
    let mut actions = Vec::new();
    on_table!(&start.table, |pair| play_all(&pair.0, first_seed, games, |state, legal, rng| {
        legal.list(&pair.0, &mut actions);
        bot.pick(&pair.0, state, &actions, rng)
    }))
}

fn play_all<B: Bits>(
    layout: &Layout<B>,
    first_seed: u64,
    games: u64,
    mut pick: impl FnMut(&State<B>, &Legal<B>, &mut Rng) -> Option<Action>,
) -> Totals {
    let mut totals = Totals::default();
    for seed in (0..games).map(|game| first_seed.wrapping_add(game)) {
        let (mut rng, mut bot_rng) = (Rng::new(seed, Stream::Board), Rng::new(seed, Stream::Bot));
        let (mut state, _) = State::deal(layout, &mut rng);
        while state.status == Status::Playing {
            let legal = Legal::find(layout, &state.planes);
            if !legal.any() {
                // Shuffles, or ends the game.
                state.ensure_a_move(layout, &mut rng, &mut Silent);
                continue;
            }
            let Some(action) = pick(&state, &legal, &mut bot_rng) else { break };
            state.play(layout, action, &mut rng, &mut Silent);
        }
        totals.count(layout, &state, seed);
    }
    totals
}
