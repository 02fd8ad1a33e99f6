//! How a name looks to a reader, whichever characters it is made of.

use icu_normalizer::DecomposingNormalizerBorrowed;
use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup},
};

/// Unicode counts these as symbols or letters, but they draw nothing: the empty Braille cell, the object
/// replacement character, two Egyptian blanks and the null notehead.
const BLANKS: [char; 5] = ['\u{2800}', '\u{FFFC}', '\u{13441}', '\u{13442}', '\u{1D159}'];

/// Latin letters of the built-in bots' names, each with the Cyrillic and Greek letters that look like it.
const LOOKALIKES: [(char, &str); 11] = [
    ('a', "АаΑα"),
    ('b', "ВЬΒ"),
    ('d', "ԁ"),
    ('e', "ЕеΕ"),
    ('h', "НһΗ"),
    ('i', "ІіΙι"),
    ('m', "МΜ"),
    ('o', "ОоΟο"),
    ('s', "Ѕѕ"),
    ('t', "ТΤ"),
    ('y', "УуΥ"),
];

const BOT_LEVELS: [&str; 3] = ["easy", "medium", "hard"];

pub fn shows_nothing(name: &str) -> bool {
    !name.chars().any(shows_by_itself)
}

/// An accent does not, since it needs a letter to stand on.
fn shows_by_itself(character: char) -> bool {
    let category = CodePointMapData::<GeneralCategory>::new().get(character);
    let is_blank = matches!(category, GeneralCategory::Control | GeneralCategory::Format)
        || GeneralCategoryGroup::Separator.contains(category)
        || GeneralCategoryGroup::Mark.contains(category)
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
        || BLANKS.contains(&character);
    !is_blank
}

/// Whether it reads like `bot-easy-4` or `Hard bot 2`, in any case and with any punctuation.
pub fn poses_as_built_in_bot(name: &str) -> bool {
    let letters = plain_letters(name);
    let words = letters.trim_end_matches(|character: char| character.is_ascii_digit());
    let level = words.strip_prefix("bot").or_else(|| words.strip_suffix("bot"));
    level.is_some_and(|level| BOT_LEVELS.contains(&level))
}

/// The letters and digits that a reader sees, in lower case and without accents or styles.
fn plain_letters(name: &str) -> String {
    let as_latin = |character: char| {
        let lookalike = LOOKALIKES.iter().find(|(_, others)| others.contains(character));
        lookalike.map_or(character.to_ascii_lowercase(), |&(latin, _)| latin)
    };
    DecomposingNormalizerBorrowed::new_nfkd()
        .normalize_iter(name.chars())
        .filter(|&character| character.is_alphanumeric() && shows_by_itself(character))
        .map(as_latin)
        .collect()
}
