//! Everything about a game that its player may know.

use crate::{Board, Event, EventKind, GoalProgress};

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Match3Status"))]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// A position. It says nothing about the pieces still to come.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Match3Snapshot"))]
pub struct Snapshot {
    pub board: Board,
    pub goals: Vec<GoalProgress>,
    pub moves_left: u32,
    pub score: u64,
    pub status: Status,
}

impl Snapshot {
    /// Brings the board, goals and score up to date with an event, for showing a move as it unfolds.
    /// `moves_left` and `status` belong to the move as a whole and stay as they are.
    pub fn apply(&mut self, event: &Event) {
        self.board.apply(event);
        for goal in self.goals.iter_mut().filter(|goal| goal.counts(&event.kind)) {
            goal.done = goal.done.saturating_add(1);
        }
        if let EventKind::Cleared { points, .. } | EventKind::SpecialFired { points, .. } = event.kind {
            self.score = self.score.saturating_add(points.into());
        }
    }
}
