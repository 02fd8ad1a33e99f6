//! The built-in levels' names and tips in the reader's language. Any other level's words are its designer's own.

use catalogue::{english, t};

type Translations = [(&'static str, fn() -> &'static str)];

macro_rules! translations {
    ($($key:literal),* $(,)?) => { &[$((english!($key), || t!($key))),*] };
}

const NAMES: &Translations = translations![
    "built_in.warm_up.name",
    "built_in.lift_off.name",
    "built_in.garden_path.name",
    "built_in.moving_day.name",
    "built_in.first_frost.name",
    "built_in.short_fuse.name",
    "built_in.deep_roots.name",
    "built_in.over_the_rainbow.name",
    "built_in.two_islands.name",
    "built_in.permafrost.name",
    "built_in.the_vault.name",
    "built_in.summit.name",
];

const TIPS: &Translations = translations![
    "built_in.warm_up.tip",
    "built_in.lift_off.tip",
    "built_in.garden_path.tip",
    "built_in.moving_day.tip",
    "built_in.first_frost.tip",
    "built_in.short_fuse.tip",
    "built_in.deep_roots.tip",
    "built_in.over_the_rainbow.tip",
    "built_in.two_islands.tip",
    "built_in.permafrost.tip",
    "built_in.the_vault.tip",
    "built_in.summit.tip",
];

pub fn level_name(name: &str) -> &str {
    translated(name, NAMES)
}

pub fn level_tip(tip: &str) -> &str {
    translated(tip, TIPS)
}

fn translated<'a>(words: &'a str, translations: &Translations) -> &'a str {
    translations.iter().find(|(english, _)| *english == words).map_or(words, |(_, translation)| translation())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_catalogue_has_the_words_of_the_level_files() {
        for (english, _) in NAMES.iter().chain(TIPS) {
            let has_them = |text: &str| {
                text.lines().any(|line| line.split_once(' ').is_some_and(|(_, words)| words == *english))
            };
            assert!(match3::builtin_levels().iter().any(|level| has_them(level.text)), "{english}");
        }
    }
}
