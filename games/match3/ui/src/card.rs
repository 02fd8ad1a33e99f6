//! What every page can say about match-3.

use catalogue::t;
use kit::game::{Card, LinkPlace, Offers, PageLink};
use kit::widgets::{sketch, sketch_tile};
use match3_online::Match3;
use protocol::GameTypes;
use yew::{Html, html};

/// A letter for each kind of piece, in capitals where three have just lined up.
const SKETCH: [&str; 5] = ["abcda", "cdabc", "bCCCd", "adbab", "dbadc"];

pub fn card() -> Card {
    Card {
        id: Match3::ID,
        name: t!("card.name"),
        title: t!("card.title"),
        players: t!("card.players"),
        pitch: t!("card.pitch"),
        completed: t!("card.completed"),
        score: |count| t!("card.score", count),
        history_fact: |_| None,
        picture: || sketch(SKETCH, sketch_square),
        links: vec![
            PageLink { place: LinkPlace::Card, path: "/match3", label: t!("link.levels") },
            PageLink { place: LinkPlace::Card, path: "/match3/editor", label: t!("link.editor") },
            PageLink { place: LinkPlace::Card, path: "/match3/curve", label: t!("link.curve") },
            PageLink { place: LinkPlace::Card, path: "/match3/packs", label: t!("link.packs") },
            PageLink { place: LinkPlace::Footer, path: "/match3", label: t!("link.footer") },
            PageLink { place: LinkPlace::Offline, path: "/match3", label: t!("link.footer") },
        ],
        offers: Offers {
            is_race: true,
            daily: Some(t!("card.daily")),
            has_review: true,
            practice_page: None,
        },
    }
}

fn sketch_square(mark: char) -> Html {
    let (color, outline) = match mark.to_ascii_lowercase() {
        'a' => ("art-piece seat-1", "M10 4l6.5 11.5h-13z"),
        'b' => ("art-piece seat-2", "M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12z"),
        'c' => ("art-piece seat-4", "M10 3l7 7-7 7-7-7z"),
        _ => ("art-piece art-sun", "M5 5h10v10H5z"),
    };
    let is_lined_up = mark.is_ascii_uppercase();
    let (tile, piece) = if is_lined_up { ("art-lit", "art-on-lit") } else { ("art-tile", color) };
    html! { <>{ sketch_tile(tile) }<path class={piece} d={outline} /></> }
}
