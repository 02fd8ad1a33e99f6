//! A step as a finished match keeps it, and as a later match can play it again.

use protocol::Seat;
use serde::{Deserialize, Serialize};

use crate::time::Millis;

/// It is stored as one list of numbers: the time, the seat from 0, and then the move's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<u64>", into = "Vec<u64>")]
pub struct RecordedStep {
    /// Since the match's start.
    pub(crate) time: Millis,
    pub(crate) seat: Seat,
    /// Empty for a resignation.
    pub(crate) packed: Vec<u8>,
}

impl RecordedStep {
    pub(crate) fn is_move(&self) -> bool {
        !self.packed.is_empty()
    }
}

impl From<RecordedStep> for Vec<u64> {
    fn from(RecordedStep { time, seat, packed }: RecordedStep) -> Self {
        [time, seat.index() as u64].into_iter().chain(packed.into_iter().map(u64::from)).collect()
    }
}

impl TryFrom<Vec<u64>> for RecordedStep {
    type Error = &'static str;

    fn try_from(numbers: Vec<u64>) -> Result<Self, Self::Error> {
        let [time, seat_index, packed @ ..] = &numbers[..] else {
            return Err("a step has a time and a seat");
        };
        let packed = packed.iter().map(|&number| number as u8).collect();
        Ok(Self { time: *time, seat: Seat::from_index(*seat_index as usize), packed })
    }
}
