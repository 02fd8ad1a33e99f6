//! A tournament as a pure state machine. It holds no boards: each match is a [`Fixture`](crate::Fixture) in a room of
//! its own, which reports back. Whoever hosts the tournament stores its rows, and carries out each [`Task`].

mod entrants;
mod generated_names;
mod plan;
mod round;
mod running;
mod scoring;
mod starting;
mod state;
mod storing;
mod swiss;
mod tasks;
mod views;

pub use plan::{Plan, PlanChange};
pub use starting::Lineup;
pub use state::Tournament;
pub use tasks::Task;
pub use views::Overview;
