//! Outside a browser, where the pages' logic is tested, the language is English.

use super::Message;

pub fn language() -> String {
    "en".to_owned()
}

pub fn is_right_to_left() -> bool {
    false
}

pub fn template(Message { english: (one, other), .. }: Message, count: f64) -> String {
    if count == 1.0 { one } else { other }.to_owned()
}

pub fn number(value: f64, decimals: u8) -> String {
    format!("{value:.*}", usize::from(decimals))
}

pub fn percent(share: f64, decimals: u8) -> String {
    number(100.0 * share, decimals) + "%"
}

pub fn list(items: Vec<String>, with_and: bool) -> String {
    match items.split_last() {
        Some((last, before @ [_, ..])) if with_and => format!("{} and {last}", before.join(", ")),
        _ => items.join(", "),
    }
}
