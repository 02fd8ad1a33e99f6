//! What any page can say about Sudoku. Every visitor downloads this.

use catalogue::t;
use kit::game::{Card, LinkPlace, Offers, PageLink};
use kit::widgets::{sketch, sketch_tile};
use protocol::{GameData, GameTypes};
use sudoku_online::{Sudoku, SudokuHistoryDetails};
use yew::prelude::*;

use crate::{difficulty, paths};

/// Digits are givens, `a` to `i` are entries, and a capital is the selected entry.
const SKETCH: [&str; 5] = ["5.3.7", ".g.19", ".9H..", "8..f.", "4.1.b"];

pub fn card() -> Card {
    Card {
        id: Sudoku::ID,
        name: t!("card.name"),
        title: t!("card.title"),
        players: t!("card.players"),
        pitch: t!("card.pitch"),
        completed: t!("card.completed"),
        score: |count| t!("card.score", count),
        history_fact,
        picture: || sketch(SKETCH, sketch_cell),
        links: vec![
            PageLink { place: LinkPlace::Card, path: paths::PRACTICE, label: t!("link.practice") },
            PageLink { place: LinkPlace::Card, path: paths::IMPORT, label: t!("link.import") },
            PageLink { place: LinkPlace::Fallback, path: paths::PRACTICE, label: t!("link.footer") },
            PageLink { place: LinkPlace::Footer, path: paths::PRACTICE, label: t!("link.footer") },
        ],
        offers: Offers {
            is_race: true,
            daily: Some(t!("card.daily")),
            has_review: true,
            practice_page: Some(paths::solo_match),
        },
    }
}

fn history_fact(details: &GameData) -> Option<String> {
    let details: SudokuHistoryDetails = details.read().ok()?;
    Some(difficulty::name(details.difficulty?).to_owned())
}

fn sketch_cell(mark: char) -> Html {
    let digit = match mark.to_ascii_lowercase() {
        letter @ 'a'..='i' => char::from(letter as u8 - b'a' + b'1'),
        '.' => ' ',
        given => given,
    };
    let (tile, class) = match mark {
        'A'..='I' => ("art-lit", "art-on-lit"),
        'a'..='i' => ("art-tile", "sudoku-art-entry"),
        _ => ("art-tile", "sudoku-art-given"),
    };
    html! {
        <>
            { sketch_tile(tile) }
            <text {class} x="10" y="14.5">{ digit }</text>
        </>
    }
}
