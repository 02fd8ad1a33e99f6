//! The shapes of ids, codes and secrets. All are random; none is derived from a time or from another.

use protocol::ApiError;
use room::MatchSeeds;
use sha2::{Digest, Sha256};

use crate::{
    config::Config,
    platform::{random_bytes, random_u64},
};

/// No 0, O, 1, I or L.
const CODE_ALPHABET: &[u8] = b"ABCDEFGHJKMNPQRSTUVWXYZ23456789";
const CODE_LENGTH: usize = 8;
const ROOM_ID_LENGTH: usize = 32;
/// The rest of a room's id is a signature of this much.
const ROOM_RANDOM_LENGTH: usize = 24;
const MATCH_ID_LENGTH: usize = ROOM_ID_LENGTH + 8;

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// For a user or a puzzle.
pub fn new_id() -> String {
    hex(&random_bytes::<10>())
}

pub fn new_room_id(config: Config) -> Result<String, ApiError> {
    signed(config, &hex(&random_bytes::<{ ROOM_RANDOM_LENGTH / 2 }>()))
}

/// Whether this site made the id, with its present secret. That spares a lookup, and grants nothing.
pub fn is_signed_room_id(config: Config, id: &str) -> bool {
    id.get(..ROOM_RANDOM_LENGTH).is_some_and(|random| signed(config, random).is_ok_and(|own| own == id))
}

fn signed(config: Config, random: &str) -> Result<String, ApiError> {
    let signature = Sha256::digest(format!("room {random} {}", config.secret()?));
    Ok(format!("{random}{}", hex(&signature[..(ROOM_ID_LENGTH - ROOM_RANDOM_LENGTH) / 2])))
}

pub fn new_match_id(room_id: &str) -> String {
    format!("{room_id}{}", hex(&random_bytes::<{ (MATCH_ID_LENGTH - ROOM_ID_LENGTH) / 2 }>()))
}

pub fn room_of_match(match_id: &str) -> Option<&str> {
    let well_formed =
        match_id.len() == MATCH_ID_LENGTH && match_id.bytes().all(|byte| byte.is_ascii_hexdigit());
    well_formed.then(|| &match_id[..ROOM_ID_LENGTH])
}

pub fn new_seeds(match_id: String) -> MatchSeeds {
    // An open table's match has no room in its id, and is never a pair.
    let second_match_id = room_of_match(&match_id).map(new_match_id).unwrap_or_default();
    MatchSeeds { match_id, second_match_id, seed: random_u64(), bot_seed: random_u64() }
}

pub fn new_code() -> String {
    readable_letters(CODE_LENGTH)
}

/// Random letters and digits that cannot be mistaken for one another.
pub fn readable_letters(count: usize) -> String {
    let letter = |_| char::from(CODE_ALPHABET[(random_u64() % CODE_ALPHABET.len() as u64) as usize]);
    (0..count).map(letter).collect()
}

pub fn new_secret() -> String {
    hex(&random_bytes::<32>())
}

/// What the database keeps in place of a secret.
pub fn fingerprint(secret: &str) -> String {
    hex(&Sha256::digest(secret))
}

/// Spreads keys evenly over `shards` objects.
pub fn shard_of(key: &str, shards: u8) -> String {
    (Sha256::digest(key)[0] % shards).to_string()
}
