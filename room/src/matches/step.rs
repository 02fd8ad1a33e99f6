//! One move or resignation. A room keeps every step of its matches in memory, so a step is small.

use protocol::{GameData, MoveId, Seat, Seq};
use serde::{Deserialize, Serialize};

use crate::{any_game::Listing, seat_index, time::Millis};

/// About what the allocator takes for a small value.
const ALLOCATION_BYTES: usize = 16;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Step {
    pub at: Millis,
    #[serde(with = "seat_index")]
    pub seat: Seat,
    pub label: Option<MoveLabel>,
    /// The move as the archive keeps it. A resignation has no numbers.
    #[serde(default)]
    pub packed: Box<[u8]>,
    /// Format 1 stored the move in full instead.
    #[serde(default, rename = "play", skip_serializing)]
    unpacked: Option<GameData>,
}

/// The name that a client gave its move, and the event that answered it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct MoveLabel {
    pub move_id: MoveId,
    pub seq: Seq,
}

impl Step {
    pub fn new(at: Millis, seat: Seat, label: Option<MoveLabel>, packed: Vec<u8>) -> Self {
        Self { at, seat, label, packed: packed.into(), unpacked: None }
    }

    pub fn is_move(&self) -> bool {
        !self.packed.is_empty()
    }

    /// `None` for a resignation.
    pub fn play(&self, game: Listing) -> Option<GameData> {
        if self.is_move() { game.unpack_move(&self.packed) } else { self.unpacked.clone() }
    }

    pub fn bytes_on_heap(&self) -> usize {
        match &self.label {
            Some(MoveLabel { move_id: MoveId::Text(text), .. }) => text.len() + 2 * ALLOCATION_BYTES,
            _ => ALLOCATION_BYTES,
        }
    }
}
