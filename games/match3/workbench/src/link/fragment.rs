//! A level inside a link. The fragment is `v1.` and the level's text, zlib-compressed, in URL-safe Base64.
//! Nothing is stored for it, and zlib's checksum shows when a link was cut short.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use match3::MAX_LEVEL_BYTES;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

const BEST_COMPRESSION: u8 = 9;

/// Why a fragment gives no level text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LinkError {
    /// It does not begin with a version.
    NoLevel,
    Damaged,
    NewerVersion,
}

pub fn encode(text: &str) -> String {
    let packed = compress_to_vec_zlib(text.as_bytes(), BEST_COMPRESSION);
    format!("v1.{}", URL_SAFE_NO_PAD.encode(packed))
}

/// The level text in a fragment, which comes without its `#`.
pub fn decode(fragment: &str) -> Result<String, LinkError> {
    match split_version(fragment) {
        None => Err(LinkError::NoLevel),
        Some((0, _)) => Err(LinkError::Damaged),
        Some((1, payload)) => unpack(payload).ok_or(LinkError::Damaged),
        Some((2.., _)) => Err(LinkError::NewerVersion),
    }
}

fn split_version(fragment: &str) -> Option<(u32, &str)> {
    let (version, payload) = fragment.strip_prefix('v')?.split_once('.')?;
    Some((version.parse().ok()?, payload))
}

fn unpack(payload: &str) -> Option<String> {
    // A link copied out of a sentence can bring the full stop along.
    let payload = payload.trim_end_matches(['.', ',', ')', '!']);
    let packed = URL_SAFE_NO_PAD.decode(payload).ok()?;
    let bytes = decompress_to_vec_zlib_with_limit(&packed, MAX_LEVEL_BYTES).ok()?;
    String::from_utf8(bytes).ok()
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
    fn a_link_cut_anywhere_is_refused() {
        let whole = encode(TEXT);
        for length in 0..whole.len() {
            let expected = if length < "v1.".len() { LinkError::NoLevel } else { LinkError::Damaged };
            assert_eq!(decode(&whole[..length]), Err(expected), "{length}");
        }
    }

    #[test]
    fn a_link_cannot_unpack_to_more_than_a_level() {
        assert_eq!(decode(&encode(&" ".repeat(MAX_LEVEL_BYTES + 1))), Err(LinkError::Damaged));
    }

    #[test]
    fn a_later_version_is_not_guessed_at() {
        assert_eq!(decode(&encode(TEXT).replacen("v1", "v2", 1)), Err(LinkError::NewerVersion));
    }
}
