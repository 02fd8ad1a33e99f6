//! What a number of games add up to, and the figures read from that.

use crate::Status;
use crate::engine::{Bits, Layout, State};

/// Sums over games of one level. They are integers, so it makes no difference how the games were shared
/// out or in what order the shares are merged.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Totals {
    pub games: u64,
    pub wins: u64,
    pub moves_left_when_won: u64,
    pub moves: u64,
    pub cascades: u64,
    pub shuffles: u64,
    pub score: u64,
    /// In the level's order; empty until there is a game.
    pub goals: Vec<GoalTotals>,
    /// The lowest seed that lost, for watching that game.
    pub first_lost_seed: Option<u64>,
}

/// Sums for one goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct GoalTotals {
    pub games: u64,
    /// Games in which the goal was met.
    pub met: u64,
    /// Progress, counted up to the target in each game.
    pub done: u64,
    /// The target, once for each game.
    pub asked: u64,
}

impl Totals {
    pub(super) fn count<B: Bits>(&mut self, layout: &Layout<B>, end: &State<B>, seed: u64) {
        self.games += 1;
        if end.status == Status::Won {
            self.wins += 1;
            self.moves_left_when_won += u64::from(end.moves_left);
        } else {
            self.note_loss(seed);
        }
        self.moves += u64::from(layout.moves - end.moves_left);
        self.cascades += u64::from(end.cascades);
        self.shuffles += u64::from(end.shuffles);
        self.score += end.score;
        self.goals.resize(layout.goals.len(), GoalTotals::default());
        for (sum, goal) in self.goals.iter_mut().zip(&layout.goals) {
            let (done, asked) = (end.done(goal).min(goal.target).into(), goal.target.into());
            sum.merge(&GoalTotals { games: 1, met: (done == asked).into(), done, asked });
        }
    }

    /// Adds in other games of the same level.
    pub fn merge(&mut self, other: &Self) {
        self.games += other.games;
        self.wins += other.wins;
        self.moves_left_when_won += other.moves_left_when_won;
        self.moves += other.moves;
        self.cascades += other.cascades;
        self.shuffles += other.shuffles;
        self.score += other.score;
        self.goals.resize(self.goals.len().max(other.goals.len()), GoalTotals::default());
        for (sum, more) in self.goals.iter_mut().zip(&other.goals) {
            sum.merge(more);
        }
        if let Some(seed) = other.first_lost_seed {
            self.note_loss(seed);
        }
    }

    fn note_loss(&mut self, seed: u64) {
        self.first_lost_seed = Some(self.first_lost_seed.map_or(seed, |first| first.min(seed)));
    }

    /// From 0 to 1.
    pub fn win_rate(&self) -> f64 {
        mean(self.wins, self.games)
    }

    /// The standard error of the win rate.
    pub fn win_rate_error(&self) -> f64 {
        let rate = self.win_rate();
        (rate * (1.0 - rate) / self.games.max(1) as f64).sqrt()
    }

    /// Over the games that were won.
    pub fn mean_moves_left(&self) -> f64 {
        mean(self.moves_left_when_won, self.wins)
    }

    pub fn cascades_per_move(&self) -> f64 {
        mean(self.cascades, self.moves)
    }

    pub fn mean_score(&self) -> f64 {
        mean(self.score, self.games)
    }
}

impl GoalTotals {
    fn merge(&mut self, other: &Self) {
        self.games += other.games;
        self.met += other.met;
        self.done += other.done;
        self.asked += other.asked;
    }

    /// The share of games that met the goal.
    pub fn completion_rate(&self) -> f64 {
        mean(self.met, self.games)
    }

    /// How much of the goal was done in the average game, from 0 to 1.
    pub fn mean_fraction(&self) -> f64 {
        mean(self.done, self.asked)
    }
}

fn mean(total: u64, count: u64) -> f64 {
    if count == 0 { 0.0 } else { total as f64 / count as f64 }
}
