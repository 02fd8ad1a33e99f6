//! What every page can say about Territory.

use catalogue::t;
use kit::game::{Card, LinkPlace, Offers, PageLink};
use kit::widgets::{sketch, sketch_tile};
use protocol::GameTypes;
use territory_online::Territory;
use yew::{Html, html};

/// The page for a game on one screen.
pub const LOCAL_PATH: &str = "/territory";

/// Letters are pieces, and `+`, `-` and `X` are claimed tiles.
const SKETCH: [&str; 5] = ["+x.o.", ".+x..", "--X--", "o..+o", ".xo.+"];

pub fn card() -> Card {
    Card {
        id: Territory::ID,
        name: t!("card.name"),
        title: t!("card.name"),
        players: t!("card.players"),
        pitch: t!("card.pitch"),
        completed: t!("card.completed"),
        score: |count| t!("card.score", count),
        history_fact: |_| None,
        picture: || sketch(SKETCH, sketch_square),
        links: vec![
            PageLink { place: LinkPlace::Card, path: LOCAL_PATH, label: t!("link.card") },
            PageLink { place: LinkPlace::Footer, path: LOCAL_PATH, label: t!("link.footer") },
            PageLink { place: LinkPlace::Offline, path: LOCAL_PATH, label: t!("link.footer") },
        ],
        offers: Offers { daily: Some(t!("card.daily")), has_review: true, ..Offers::default() },
    }
}

fn sketch_square(mark: char) -> Html {
    let ground = match mark {
        '+' | 'X' => "art-ground seat-1",
        '-' => "art-ground seat-2",
        _ => "art-tile",
    };
    let piece = match mark {
        'x' | 'X' => html! { <path class="art-piece seat-1" d="M5 15v-5a5 5 0 0 1 10 0v5z" /> },
        'o' => html! { <circle class="art-piece seat-2" cx="10" cy="10" r="5.5" /> },
        _ => Html::default(),
    };
    html! { <>{ sketch_tile(ground) }{ piece }</> }
}
