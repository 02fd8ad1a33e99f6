//! What a level asks of the player.

use std::fmt;

use crate::{EventKind, Obstacle};

/// What a goal counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum GoalKind {
    /// Cleared pieces of one colour.
    Color,
    /// Layers of grass.
    Grass,
    /// Layers of ice.
    Ice,
    /// Hit points of boxes.
    Box,
}

impl GoalKind {
    pub const ALL: [Self; 4] = [Self::Color, Self::Grass, Self::Ice, Self::Box];

    /// The word for it in a level file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Color => "color",
            Self::Grass => "grass",
            Self::Ice => "ice",
            Self::Box => "box",
        }
    }
}

impl From<Obstacle> for GoalKind {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::Grass => Self::Grass,
            Obstacle::Ice => Self::Ice,
            Obstacle::Box => Self::Box,
        }
    }
}

/// A goal as a level states it. Displayed as in a level file: `color 2 30`, `grass 8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goal {
    pub kind: GoalKind,
    /// Given for a colour goal and for no other.
    pub color: Option<u8>,
    pub target: u32,
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.kind.name())?;
        if let Some(color) = self.color {
            write!(f, " {color}")?;
        }
        write!(f, " {}", self.target)
    }
}

/// A goal, and how far a game has come with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GoalProgress {
    pub kind: GoalKind,
    /// Given for a colour goal and for no other.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub color: Option<u8>,
    pub target: u32,
    /// Keeps counting past the target.
    pub done: u32,
}

impl GoalProgress {
    pub fn is_met(&self) -> bool {
        self.done >= self.target
    }

    /// What counts as progress in a race.
    pub fn counted(&self) -> u32 {
        self.done.min(self.target)
    }

    pub fn remaining(&self) -> u32 {
        self.target.saturating_sub(self.done)
    }

    /// Whether an event brings this goal one step on.
    pub fn counts(&self, event: &EventKind) -> bool {
        match *event {
            EventKind::Cleared { color, .. } => self.color == Some(color),
            EventKind::ObstacleHit { obstacle, .. } => self.kind == obstacle.into(),
            _ => false,
        }
    }
}
