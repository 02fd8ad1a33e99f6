//! How long quick match holds back someone who keeps leaving ranked matches early.

use crate::time::{DAY, MINUTE, Millis};

/// An exit counts for this long.
pub const REMEMBERED_FOR: Millis = DAY;
/// By the number of exits. Anyone's connection can fail twice.
const WAITS: [Millis; 7] = [0, 0, 0, MINUTE, 2 * MINUTE, 4 * MINUTE, 8 * MINUTE];
/// More exits make no difference.
pub const MOST_COUNTED: usize = WAITS.len() - 1;

/// Until when someone is not paired, given the times of their exits that still count.
pub fn held_until(exits: &[Millis]) -> Millis {
    match (WAITS[exits.len().min(MOST_COUNTED)], exits.iter().max()) {
        (wait @ 1.., Some(latest)) => latest + wait,
        _ => 0,
    }
}
