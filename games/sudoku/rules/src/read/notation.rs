//! The special ways in which programs, solvers and people write a row.

use super::sheet::has_a_field_per_cell;
use super::symbols::{cells_in, is_decoration, is_given};
use super::words::only_candidate;

/// How programs write a missing value.
const BLANK_WORDS: [&str; 7] = ["null", "NULL", "None", "nil", "NaN", "nan", "NA"];

pub(super) fn without_comment(text: &str) -> &str {
    let text = text.split(" #").next().unwrap_or(text);
    text.split(" //").next().unwrap_or(text)
}

/// The row in a line of source code, such as `grid = [[5, 3, ...],` or `grid = ['53..7....',`.
/// Any other line is left as it is.
pub(super) fn without_code(text: &str) -> &str {
    let list = || {
        let open = text[..text.find(',')?].rfind(['[', '{', '('])?;
        let close = text.rfind([']', '}', ')'])?;
        text.get(open + 1..close)
    };
    let assigned = || {
        let value = text.split_once('=')?.1.trim_start();
        (value.starts_with(['[', '{', '(', '"', '\'']) && cells_in(value).len() == 9).then_some(value)
    };
    list().filter(|list| list.matches(',').count() >= 8).or_else(assigned).unwrap_or(text)
}

/// Writes `0` for `null`, `None` and their like.
pub(super) fn without_blank_words(text: &str) -> String {
    let ends_word = |c| is_decoration(c) || c == '\n';
    let rewrite = |piece: &str| {
        let word = piece.trim_end_matches(ends_word);
        if BLANK_WORDS.contains(&word) { piece.replace(word, "0") } else { piece.to_owned() }
    };
    text.split_inclusive(ends_word).map(rewrite).collect()
}

/// HoDoKu writes `+5` for a digit that the player has placed. It is no given, so it becomes a blank.
pub(super) fn without_placed_digits(text: &str) -> String {
    let widths: Vec<usize> = text.split('+').map(|piece| cells_in(piece).len()).filter(|&n| n > 0).collect();
    let is_between_boxes = widths.len() >= 3 && widths.iter().all(|&width| width == widths[0]);
    if is_between_boxes || has_a_field_per_cell(text) {
        return text.to_owned();
    }
    let mut pieces = text.split('+');
    let mut rewritten = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (mark, rest) = piece.strip_prefix(is_given).map_or(('+', piece), |rest| ('.', rest));
        rewritten.push(mark);
        rewritten.push_str(rest);
    }
    rewritten
}

/// A row of nine lists of candidates, such as `7 5 28 | 12 9 148 | 124 3 6`.
pub(super) fn pencil_marks(text: &str) -> Option<Vec<u8>> {
    let words: Vec<&str> = text.split(is_decoration).filter(|word| !word.is_empty()).collect();
    let is_list = |word: &&str| word.chars().all(is_given) && word.bytes().is_sorted_by(|a, b| a < b);
    let is_marked = words.len() == 9 && words.iter().all(is_list) && words.iter().any(|word| word.len() > 1);
    is_marked.then(|| words.iter().map(|word| only_candidate(&cells_in(word))).collect())
}

/// What follows a row's name, such as `A`, `r1` or `Row 1`, and the one separator after it.
pub(super) fn after_row_name(text: &str) -> Option<&str> {
    let text = text.trim_start_matches([' ', '|', '"']);
    let numbered = ["Row", "row", "R", "r"]
        .into_iter()
        .find_map(|word| text.strip_prefix(word)?.trim_start_matches(' ').strip_prefix(is_given));
    let rest = numbered.or_else(|| text.strip_prefix(|c| matches!(c, 'A'..='J' | 'a'..='j')))?;
    let rest = rest.strip_prefix('"').unwrap_or(rest);
    rest.trim_start_matches(' ').strip_prefix([',', ';', '\t', '|', ':']).or_else(|| rest.strip_prefix(' '))
}

/// Whether the first thing on the line is a digit on its own, as a row's number is.
pub(super) fn starts_with_lone_digit(text: &str) -> bool {
    text.split(is_decoration).find(|word| !word.is_empty()).is_some_and(|word| word.len() == 1)
}
