//! The techniques that can be drilled, and their names in addresses and in storage.

use sudoku::Technique::{self, *};

/// Simplest first.
pub const DRILLED: [Technique; 11] = [
    NakedSingle,
    HiddenSingle,
    Pointing,
    Claiming,
    NakedPair,
    HiddenPair,
    NakedTriple,
    HiddenTriple,
    XWing,
    Swordfish,
    XyWing,
];

pub fn id(technique: Technique) -> String {
    technique.name().to_ascii_lowercase().replace(' ', "-")
}

pub fn with_id(wanted: &str) -> Option<Technique> {
    DRILLED.into_iter().find(|&technique| id(technique) == wanted)
}
