//! The code that resets a forgotten password. It has 99 random bits, so a plain fingerprint keeps it safe.

use crate::ids::{fingerprint, readable_letters};

const GROUPS: usize = 4;
const GROUP_LENGTH: usize = 5;

pub fn generate() -> String {
    [GROUP_LENGTH; GROUPS].map(readable_letters).join("-")
}

/// What the database keeps. It is the same however the code was copied: in any case, with any spaces or dashes.
pub fn hash(code: &str) -> String {
    let letters: String = code.chars().filter(char::is_ascii_alphanumeric).collect();
    fingerprint(&letters.to_ascii_uppercase())
}
