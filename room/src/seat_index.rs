//! Stored seats count from 0, unlike those on the wire. For `#[serde(with = "seat_index")]`.

use protocol::Seat;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub fn serialize<S: Serializer>(seat: &Seat, serializer: S) -> Result<S::Ok, S::Error> {
    seat.index().serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Seat, D::Error> {
    usize::deserialize(deserializer).map(Seat::from_index)
}
