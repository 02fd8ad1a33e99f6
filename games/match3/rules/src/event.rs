//! What happened during a move, in enough detail to animate it without knowing the rules.

use crate::{Obstacle, Pos, Special};

/// One change to the board. A move's events, applied in order, turn the old board into the new one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Match3Event"))]
pub struct Event {
    /// 0 for the move itself, and one more each time gravity starts. So every later phase is its falls and
    /// new pieces, followed by whatever they matched.
    pub phase: u16,
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub kind: EventKind,
}

/// The kinds of change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(tag = "type", rename_all = "snake_case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum EventKind {
    /// Two pieces traded places.
    Swap { from: Pos, to: Pos },
    /// A plain piece left the board and scored `points`.
    Cleared { at: Pos, color: u8, points: u32 },
    /// An obstacle lost a layer or hit point and has `left` to go.
    ObstacleHit { at: Pos, obstacle: Obstacle, left: u8 },
    /// The box that just lost its last hit point is now an empty cell.
    BoxDestroyed { at: Pos },
    /// A special appeared, in place of any piece that was there.
    SpecialCreated { at: Pos, special: Special },
    /// A special left the board and scored `points`. The hits on its `targets` follow as events of their
    /// own. Of two specials fired together, the second lists the targets of both.
    SpecialFired { at: Pos, special: Special, points: u32, targets: Vec<Pos> },
    /// A piece dropped down its column.
    Fell { from: Pos, to: Pos },
    /// A new piece arrived, dropping in from `distance` cells above.
    Spawned { at: Pos, color: u8, distance: u8 },
    /// No move was left, so pieces were rearranged, all at once. Each path is `[from, to]`.
    Shuffled { paths: Vec<[Pos; 2]> },
}
