//! A game in play.

use crate::board::reading_order;
use crate::engine::{self, Action, Bits, Layout, Legal, Recorder, State, Wide};
use crate::rng::{Rng, Stream};
use crate::{Board, Event, GoalProgress, IllegalMove, Level, Move, Snapshot, Status};

/// One game of a level. The level, the seed and the moves played determine it completely.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) table: Table,
    rng: Rng,
}

/// A level and a position in it, in the narrowest word that holds the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Table {
    Small(Box<(Layout<u64>, State<u64>)>),
    Medium(Box<(Layout<Wide<2>>, State<Wide<2>>)>),
    Large(Box<(Layout<Wide<3>>, State<Wide<3>>)>),
}

/// Evaluates an expression on the `(layout, state)` of a [`Table`], whatever its word.
macro_rules! on_table {
    ($table:expr, |$pair:ident| $body:expr) => {
        match $table {
            $crate::game::Table::Small($pair) => $body,
            $crate::game::Table::Medium($pair) => $body,
            $crate::game::Table::Large($pair) => $body,
        }
    };
}
pub(crate) use on_table;

impl Game {
    /// Deals the start board. A level on which no shuffle finds a move is lost at once.
    pub fn new(level: &Level, seed: u64) -> Self {
        fn deal<B: Bits>(level: &Level, rng: &mut Rng) -> Box<(Layout<B>, State<B>)> {
            let layout = Layout::new(level);
            let (state, _) = State::deal(&layout, rng);
            Box::new((layout, state))
        }
        let mut rng = Rng::new(seed, Stream::Board);
        let table = match level.width() * level.height() {
            ..=64 => Table::Small(deal(level, &mut rng)),
            65..=128 => Table::Medium(deal(level, &mut rng)),
            _ => Table::Large(deal(level, &mut rng)),
        };
        Self { table, rng }
    }

    /// Plays a move with all that follows from it, and returns what happened, in order.
    pub fn play(&mut self, mv: Move) -> Result<Vec<Event>, IllegalMove> {
        if self.status() != Status::Playing {
            return Err(IllegalMove::GameOver);
        }
        let mut log = Recorder::default();
        on_table!(&mut self.table, |pair| {
            let (layout, state) = &mut **pair;
            let action = engine::check(layout, &state.planes, mv)?;
            state.play(layout, action, &mut self.rng, &mut log);
            state.ensure_a_move(layout, &mut self.rng, &mut log);
        });
        Ok(log.events)
    }

    /// The legal moves, which are none once the game is over and at least one until then.
    /// Each swap is listed once, going right or down, and may also be played the other way round.
    pub fn legal_moves(&self) -> Vec<Move> {
        let actions = self.actions();
        on_table!(&self.table, |pair| actions.iter().map(|action| action.to_move(&pair.0)).collect())
    }

    pub(crate) fn actions(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        if self.status() == Status::Playing {
            on_table!(&self.table, |pair| Legal::find(&pair.0, &pair.1.planes).list(&pair.0, &mut actions));
        }
        actions
    }

    pub fn status(&self) -> Status {
        on_table!(&self.table, |pair| pair.1.status)
    }

    /// How many cascades there have been.
    pub fn cascades(&self) -> u32 {
        on_table!(&self.table, |pair| pair.1.cascades)
    }

    /// How many times the board has been shuffled, counting a shuffle of the start board.
    pub fn shuffles(&self) -> u32 {
        on_table!(&self.table, |pair| pair.1.shuffles)
    }

    pub fn snapshot(&self) -> Snapshot {
        on_table!(&self.table, |pair| snapshot(&pair.0, &pair.1))
    }
}

fn snapshot<B: Bits>(layout: &Layout<B>, state: &State<B>) -> Snapshot {
    let (width, height) = (layout.width as u8, layout.height as u8);
    let cells = reading_order(width, height).map(|at| layout.cell(&state.planes, layout.index(at)));
    let goals = layout.goals.iter().map(|goal| GoalProgress {
        kind: goal.kind,
        color: goal.color,
        target: goal.target,
        done: state.done(goal),
    });
    Snapshot {
        board: Board::new(width, cells.collect()),
        goals: goals.collect(),
        moves_left: state.moves_left,
        score: state.score,
        status: state.status,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Bot, BotKind, builtin_levels, improve};

    #[test]
    fn a_review_does_not_depend_on_the_refills_to_come() {
        let mut game = Game::new(&Level::parse(builtin_levels()[5].text).unwrap(), 3);
        let (mut player, mut improvements) = (Bot::new(BotKind::Random, 3), 0);
        while let Some(played) = player.choose(&game) {
            let with_other_refills = Game { rng: Rng::new(99, Stream::Board), ..game.clone() };
            let improvement = improve(&game, played);
            assert_eq!(improvement, improve(&with_other_refills, played));
            if let Some(improvement) = improvement {
                assert!(game.legal_moves().contains(&improvement.better));
                assert_eq!(improve(&game, improvement.better), None);
                improvements += 1;
            }
            game.play(played).unwrap();
        }
        assert!(improvements >= 5, "{improvements}");
    }
}
