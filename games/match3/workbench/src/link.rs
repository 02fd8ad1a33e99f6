//! A level inside a link. The fragment is `v1.` and the level's text, zlib-compressed, in URL-safe Base64.
//! Nothing is stored for it, and zlib's checksum shows when a link was cut short.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gloo::events::EventListener;
use gloo::utils::{history, window};
use match3::MAX_LEVEL_BYTES;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use ui::routes;
use wasm_bindgen::JsValue;

const BEST_COMPRESSION: u8 = 9;
const DAMAGED: &str = "This link is damaged, or part of it is missing. Ask for it again.";
const NEWER: &str = "This link was made by a newer Gridhall than this site runs.";

pub fn to_play(text: &str) -> String {
    format!("/match3/shared#{}", encode(text))
}

/// `stem` is what the level's file is called, without `.txt`.
pub fn to_edit(stem: Option<&str>, text: &str) -> String {
    let query = stem.map(|stem| format!("?file={}", js_sys::encode_uri_component(stem)));
    format!("/match3/editor{}#{}", query.unwrap_or_default(), encode(text))
}

/// The level text in this page's address, if it has one.
pub fn current() -> Option<Result<String, &'static str>> {
    let fragment = routes::fragment();
    version(&fragment).map(|_| decode(&fragment))
}

/// Takes the level out of the address, so that a reload does not open it again.
pub fn forget() {
    let _ = history().replace_state_with_url(&JsValue::NULL, "", Some(&routes::path()));
}

/// Opening one level's link over another's changes only the fragment, which loads no page by itself.
pub fn follow_changes() {
    let reload = |_: &_| {
        if current().is_some() {
            let _ = window().location().reload();
        }
    };
    EventListener::new(&window(), "hashchange", reload).forget();
}

fn encode(text: &str) -> String {
    format!("v1.{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), BEST_COMPRESSION)))
}

fn version(fragment: &str) -> Option<(u32, &str)> {
    let (version, payload) = fragment.strip_prefix('v')?.split_once('.')?;
    Some((version.parse().ok()?, payload))
}

fn decode(fragment: &str) -> Result<String, &'static str> {
    let payload = match version(fragment) {
        Some((1, payload)) => payload,
        Some((2.., _)) => return Err(NEWER),
        _ => return Err(DAMAGED),
    };
    // A link copied out of a sentence can bring the full stop along.
    let packed = URL_SAFE_NO_PAD.decode(payload.trim_end_matches(['.', ',', ')', '!'])).or(Err(DAMAGED))?;
    let bytes = decompress_to_vec_zlib_with_limit(&packed, MAX_LEVEL_BYTES).or(Err(DAMAGED))?;
    String::from_utf8(bytes).or(Err(DAMAGED))
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "name Été 雪\nsize 3 1\nmoves 5\ngoal color 0 3\ngrid\n. . .\n";

    #[test]
    fn a_link_gives_back_its_text_even_at_the_end_of_a_sentence() {
        assert_eq!(decode(&encode(TEXT)).as_deref(), Ok(TEXT));
        assert_eq!(decode(&format!("{}).", encode(TEXT))).as_deref(), Ok(TEXT));
    }

    #[test]
    fn a_link_cut_anywhere_is_damaged() {
        let whole = encode(TEXT);
        for length in 0..whole.len() {
            assert_eq!(decode(&whole[..length]), Err(DAMAGED), "{length}");
        }
    }

    #[test]
    fn a_link_cannot_unpack_to_more_than_a_level() {
        assert_eq!(decode(&encode(&" ".repeat(MAX_LEVEL_BYTES + 1))), Err(DAMAGED));
    }

    #[test]
    fn a_later_version_is_not_guessed_at() {
        assert_eq!(decode(&encode(TEXT).replacen("v1", "v2", 1)), Err(NEWER));
    }
}
