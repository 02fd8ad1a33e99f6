//! Telling apart players who have the same name: the second Twin in a room is shown as "Twin (2)".

/// The name to show for someone called `name`, beside the `others`. They keep what they are `shown` as so far,
/// if they can, so that a name never passes from one person to another.
pub(crate) fn distinct(name: &str, shown: Option<&str>, others: &[&str]) -> String {
    let is_free = |candidate: &str| !others.iter().any(|other| look_alike(candidate, other));
    let kept = shown.filter(|shown| *shown == name || split(shown).is_some_and(|(stem, _)| stem == name));
    let mut candidates =
        kept.into_iter().chain([name]).map(str::to_owned).chain((2..).map(|number| numbered(name, number)));
    candidates.find(|candidate| is_free(candidate)).expect("the others are finite")
}

pub(crate) fn numbered(name: &str, number: u32) -> String {
    format!("{name} ({number})")
}

/// The opposite of [`numbered`].
pub(crate) fn split(shown: &str) -> Option<(&str, u32)> {
    let (name, number) = shown.strip_suffix(')')?.rsplit_once(" (")?;
    Some((name, number.parse().ok()?))
}

/// The name that someone chose, given how a room shows it.
pub fn without_number(shown: &str) -> &str {
    split(shown).map_or(shown, |(name, _)| name)
}

/// Case, spacing and characters that draw nothing do not tell two names apart.
pub(crate) fn look_alike(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|&letter| !is_blank(letter)).flat_map(char::to_lowercase)
    }
    letters(one).eq(letters(other))
}

fn is_blank(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}'..='\u{206F}' | '\u{2800}' | '\u{FE00}'..='\u{FE0F}')
}
