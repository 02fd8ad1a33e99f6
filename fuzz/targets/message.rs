//! JSON as the server reads it from a request or a socket, and as the app reads it from the server.

#![no_main]

use std::fmt::Debug;

use libfuzzer_sys::fuzz_target;
use protocol::{ApiError, ErrorCode, ServerMessage};
use room::{GameList, Listing, input};
use serde::Serialize;
use serde_json::Value;

const GAMES: GameList = GameList::new(&[
    Listing::of::<sudoku_online::server::SudokuRace>(),
    Listing::of::<territory_online::server::TerritoryDuel>(),
    Listing::of::<match3_online::server::Match3Race>(),
]);

fuzz_target!(|json: &[u8]| {
    check_request(json, |json| GAMES.read_settings_request(json));
    check_request(json, |json| GAMES.read_move_request(json));
    if let Ok(tree) = serde_json::from_slice::<Value>(json) {
        check_depth(json, &tree);
    }
    if let Ok(message) = serde_json::from_slice::<ServerMessage>(json) {
        // An unknown error code is passed on as a known one, so it is the texts that must agree.
        let again: ServerMessage = serde_json::from_slice(&written(&message)).expect("it was just written");
        assert_eq!(written(&again), written(&message));
    }
});

fn check_request<T: Debug + PartialEq + Serialize>(json: &[u8], read: impl Fn(&[u8]) -> Result<T, ApiError>) {
    match read(json) {
        Ok(request) => {
            assert_eq!(read(&written(&request)).as_ref(), Ok(&request));
            let mut tree = serde_json::to_value(&request).expect("a request is JSON");
            write_integers_as_floats(&mut tree);
            assert_eq!(read(&written(&tree)), Ok(request));
        }
        Err(refusal) if refusal.code == ErrorCode::InvalidJson => {}
        Err(refusal) => {
            assert_eq!(refusal.code, ErrorCode::InvalidInput);
            assert!(refusal.field.is_some_and(|field| refusal.detail.starts_with(&field)));
        }
    }
}

/// Brackets are counted before the JSON is read, and must be told from those in strings.
fn check_depth(json: &[u8], tree: &Value) {
    const MAX_DEPTH: usize = 16;
    fn depth(tree: &Value) -> usize {
        match tree {
            Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
            Value::Object(members) => 1 + members.values().map(depth).max().unwrap_or(0),
            _ => 0,
        }
    }
    let is_allowed = tree.is_object() && depth(tree) <= MAX_DEPTH;
    assert_eq!(input::parse::<Value>(&written(tree)).is_ok(), is_allowed);
    assert!(is_allowed || input::parse::<Value>(json).is_err());
}

fn write_integers_as_floats(tree: &mut Value) {
    match tree {
        Value::Array(items) => items.iter_mut().for_each(write_integers_as_floats),
        Value::Object(members) => members.values_mut().for_each(write_integers_as_floats),
        _ => {
            if let Some(small) = tree.as_i64().and_then(|integer| i32::try_from(integer).ok()) {
                *tree = f64::from(small).into();
            }
        }
    }
}

fn written(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("what was read can be written")
}
