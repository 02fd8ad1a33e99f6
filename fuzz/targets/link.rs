//! What people send each other: a level in a link, and a room's code.

#![no_main]

#[path = "../../games/match3/workbench/src/link/fragment.rs"]
mod fragment;
#[path = "../../frontend/app/src/home/room_code.rs"]
mod room_code;

use fragment::{LinkError, decode, encode};
use libfuzzer_sys::fuzz_target;
use match3::MAX_LEVEL_BYTES;
use room_code::code_in;

fuzz_target!(|text: &str| {
    if let Ok(level) = decode(text) {
        assert!(level.len() <= MAX_LEVEL_BYTES);
    }
    // Few inputs get past a link's checksum, so each also stands for a level's text.
    check_shared(text);
    if let Some(code) = code_in(text) {
        assert!(code.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit()));
        assert_eq!(code_in(&code).as_ref(), Some(&code));
        assert_eq!(code_in(&format!("https://example.com/lobby/{code}.")), Some(code));
    }
});

fn check_shared(level: &str) {
    let link = encode(level);
    assert_eq!(decode(&link).as_deref(), Ok(level));
    assert_eq!(decode(&format!("{link}).")).as_deref(), Ok(level));

    let payload = "v1.".len()..link.len();
    let cut = payload.start + level.bytes().map(usize::from).sum::<usize>() % payload.len();
    assert_eq!(decode(&link[..cut]), Err(LinkError::Damaged));
}
