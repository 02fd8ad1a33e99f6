//! Bytes to plain text.

use super::error::ReadError;

/// Decodes UTF-8 or UTF-16, with `\n` for every kind of line end.
///
/// An older encoding is taken for Latin-1, which is right for spaces and harmless in a title.
pub fn decode_text(bytes: &[u8]) -> Result<String, ReadError> {
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8_or_latin1(bytes),
    };
    let text = text.trim_end_matches(['\0', '\x1a']);
    if text.contains('\0') {
        return Err(ReadError::NotText);
    }
    Ok(text.replace("\r\n", "\n").chars().filter_map(plain).collect())
}

fn utf8_or_latin1(bytes: &[u8]) -> String {
    let chunks = bytes.utf8_chunks();
    chunks
        .flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().copied().map(char::from)))
        .collect()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Undoes what word processors and input methods do to ASCII.
fn plain(character: char) -> Option<char> {
    match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' => None,
        '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(character) - 0xfee0),
        // The digits of Arabic and of Persian, and their comma.
        '\u{660}'..='\u{669}' => char::from_digit(u32::from(character) - 0x660, 10),
        '\u{6f0}'..='\u{6f9}' => char::from_digit(u32::from(character) - 0x6f0, 10),
        '\u{60c}' => Some(','),
        '·' | '•' => Some('.'),
        '–' | '—' | '−' => Some('-'),
        '“' | '”' => Some('"'),
        '‘' | '’' | '`' => Some('\''),
        '│' | '┃' | '║' | '¦' => Some('|'),
        '\u{2500}'..='\u{257f}' => Some('+'),
        _ if character != '\t' && character != '\n' && character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}
