//! Letting a bot play many games.

use super::Totals;
use crate::engine::{Bits, Layout, Silent, State};
use crate::game::on_table;
use crate::rng::{Rng, Stream};
use crate::{Bot, BotKind, Game, Level, Status};

/// The usual number of games in a measurement.
pub const SIMULATE_GAMES: u64 = 1000;

/// Plays `games` games with the seeds from `first_seed` up, each seed serving both the board and the bot.
pub fn simulate(level: &Level, bot: BotKind, first_seed: u64, games: u64) -> Totals {
    let seeds = (0..games).map(|game| first_seed.wrapping_add(game));
    on_table!(&Game::new(level, first_seed).table, |pair| play_all(&pair.0, bot, seeds))
}

fn play_all<B: Bits>(layout: &Layout<B>, kind: BotKind, seeds: impl Iterator<Item = u64>) -> Totals {
    let mut totals = Totals::default();
    let mut actions = Vec::new();
    for seed in seeds {
        let mut rng = Rng::new(seed, Stream::Board);
        let mut bot = Bot::new(kind, seed);
        let (mut state, mut legal) = State::deal(layout, &mut rng);
        while state.status == Status::Playing {
            legal.list(layout, &mut actions);
            let Some(action) = bot.pick(layout, &state, &actions) else { break };
            state.play(layout, action, &mut rng, &mut Silent);
            legal = state.ensure_a_move(layout, &mut rng, &mut Silent);
        }
        totals.count(layout, &state, seed);
    }
    totals
}
