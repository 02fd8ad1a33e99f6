//! What characters stand for.

/// 0 for a blank.
pub(super) fn cell_value(character: char) -> Option<u8> {
    match character {
        '0'..='9' => Some(character as u8 - b'0'),
        '.' | '_' | '*' | '-' | '?' | 'x' | 'X' => Some(0),
        _ => None,
    }
}

pub(super) fn cells_in(text: &str) -> Vec<u8> {
    text.chars().filter_map(cell_value).collect()
}

pub(super) fn is_given(character: char) -> bool {
    matches!(character, '1'..='9')
}

pub(super) fn is_decoration(character: char) -> bool {
    " \t,;|!:+=\"'[](){}".contains(character)
}

/// Whether a character has no place in a row.
pub(super) fn is_stray(character: char) -> bool {
    cell_value(character).is_none() && !is_decoration(character)
}

pub(super) fn is_border(text: &str) -> bool {
    let is_drawn = text.contains("--") || text.contains("+-") || text.contains("==") || text.contains("++");
    let is_underlined = text.matches(['_', '*']).count() > 9;
    (is_drawn || is_underlined) && !text.contains(|c: char| c.is_ascii_digit())
}
