//! What every page can say about Nim.

use catalogue::t;
use kit::game::{Card, Offers};
use kit::widgets::{sketch, sketch_tile};
use nim_online::Nim;
use protocol::GameTypes;
use yew::{Html, html};

const SKETCH: [&str; 5] = ["..|..", ".|||.", "|||||", ".|||.", "..|.."];

pub fn card() -> Card {
    Card {
        id: Nim::ID,
        name: t!("card.name"),
        title: t!("card.name"),
        players: t!("card.players"),
        pitch: t!("card.pitch"),
        completed: t!("card.completed"),
        score: |count| t!("sticks", count),
        history_fact: |_| None,
        picture: || sketch(SKETCH, sketch_square),
        links: Vec::new(),
        offers: Offers::default(),
    }
}

fn sketch_square(mark: char) -> Html {
    html! {
        <>
            { sketch_tile("art-tile") }
            if mark == '|' {
                <rect class="art-piece" x="8" y="3" width="4" height="14" rx="2" />
            }
        </>
    }
}
