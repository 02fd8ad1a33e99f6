//! Playing a level alone.

mod attempt;
mod ending;
mod games;
mod kept_attempt;
mod level_page;
mod levels;
mod records;
mod table;

use catalogue::t;
use kit::page::use_title;
use kit::routes;
use kit::widgets::{NotFound, dead_end};
use yew::prelude::*;

pub use self::attempt::{Action, Attempt};
use self::kept_attempt::Options;
use self::level_page::LevelPage;
use self::levels::Levels;
use self::records::Records;
pub use self::records::stars;
pub use self::table::{AGAIN, Table};
use crate::level_file::LevelFile;
use crate::link;
use crate::problems;

/// The list of levels or, with `?auto=1`, the bot playing the next one.
#[kit::component]
pub fn Home() -> Html {
    match Records::load().next_level() {
        Some(id) if Options::of_address().bot_plays => html! { <BuiltinLevelPage {id} /> },
        _ => html! { <Levels /> },
    }
}

#[derive(PartialEq, Properties)]
pub struct BuiltinLevelProps {
    pub id: AttrValue,
}

#[kit::component]
pub fn BuiltinLevelPage(BuiltinLevelProps { id }: &BuiltinLevelProps) -> Html {
    let mut levels = LevelFile::builtins().into_iter().enumerate();
    match levels.find(|(_, file)| file.stem.as_deref() == Some(id)) {
        Some((index, file)) => html! { <LevelPage {file} {index} /> },
        None => html! { <NotFound /> },
    }
}

#[kit::component]
pub fn SharedLevelPage() -> Html {
    match shared_level(&routes::fragment()) {
        Ok(file) => html! { <LevelPage {file} /> },
        Err(reason) => html! { <BadLink {reason} /> },
    }
}

/// The level in a link's fragment, or why there is none.
fn shared_level(fragment: &str) -> Result<LevelFile, String> {
    let text = link::decode(fragment).map_err(|error| error.explanation().to_owned())?;
    LevelFile::parse(None, &text)
        .map_err(|error| t!("link.faulty_level", problems = problems::report(&error)))
}

#[derive(PartialEq, Properties)]
struct BadLinkProps {
    reason: AttrValue,
}

#[kit::component]
fn BadLink(BadLinkProps { reason }: &BadLinkProps) -> Html {
    use_title(t!("link.cannot_open"));
    dead_end(t!("link.cannot_open"), reason)
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "name Four\nsize 3 1\nmoves 5\ngoal color 0 3\ngrid\n. . .\n";

    #[test]
    fn a_link_that_holds_no_level_says_why() {
        let whole = link::encode(TEXT);
        assert_eq!(shared_level(&whole).unwrap().title(), "Four");
        for (fragment, reason) in [
            ("", "This link has no level in it"),
            (&whole[..whole.len() - 6], "This link is damaged"),
            (&whole.replacen("v1", "v2", 1), "made by a newer Gridhall"),
            (&link::encode(&TEXT.replace("moves 5", "moves <b>")), "line 3: `<b>` is not a whole number"),
        ] {
            let said = shared_level(fragment).unwrap_err();
            assert!(said.contains(reason), "{said}");
        }
    }
}
