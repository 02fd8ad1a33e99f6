//! Level files as editors save them, read into text and written back the same way.

use super::{Cause, LevelError};

/// The size of the largest level file or text.
pub const MAX_LEVEL_BYTES: usize = 64 * 1024;

/// What Windows-1252 has at 0x80 to 0x9F. Everywhere else a byte is its own code point.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}', //
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// How a file stored its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    /// Notepad's "ANSI", assumed for whatever is not Unicode. Any other single-byte encoding misspells
    /// the level's name and nothing else, and is written back unharmed.
    Windows1252,
}

/// A level file's text and encoding. A byte-order mark stays in the text, where the parser skips it.
pub fn decode(bytes: &[u8]) -> Result<(String, Encoding), LevelError> {
    if bytes.len() > MAX_LEVEL_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let utf16 = |unit: fn([u8; 2]) -> u16| match bytes.as_chunks() {
        (pairs, []) => {
            char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).collect::<Result<_, _>>().ok()
        }
        _ => None,
    };
    let (text, encoding) = match (bytes, str::from_utf8(bytes)) {
        // Without a mark, UTF-16 shows in the zero byte of its first character.
        ([0xFF, 0xFE, ..] | [_, 0, ..], _) => (utf16(u16::from_le_bytes), Encoding::Utf16Le),
        ([0xFE, 0xFF, ..] | [0, _, ..], _) => (utf16(u16::from_be_bytes), Encoding::Utf16Be),
        (_, Ok(text)) => (Some(text.to_owned()), Encoding::Utf8),
        ([0xEF, 0xBB, 0xBF, ..], Err(_)) => (None, Encoding::Utf8),
        (_, Err(_)) => (Some(bytes.iter().copied().map(from_windows_1252).collect()), Encoding::Windows1252),
    };
    Ok((text.filter(|text: &String| !text.contains('\0')).ok_or(Cause::NotText)?, encoding))
}

impl Encoding {
    /// The bytes for a text. A character that the encoding lacks becomes `?`.
    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Windows1252 => text
                .chars()
                .map(|c| (0..=u8::MAX).find(|&byte| from_windows_1252(byte) == c).unwrap_or(b'?'))
                .collect(),
        }
    }
}

fn from_windows_1252(byte: u8) -> char {
    WINDOWS_1252.get(usize::from(byte.wrapping_sub(0x80))).copied().unwrap_or(byte.into())
}
