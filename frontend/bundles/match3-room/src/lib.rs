//! What an invite to a match-3 race loads. The server plays every move, so the engine is not in it.

mod race;
mod rivals;
mod standings;

use protocol::Game;
use room_page::{RoomPage, rules};
use ui::widgets::NotFound;
use wasm_bindgen::prelude::wasm_bindgen;
use yew::html;

use crate::race::Race;

const RULES: [&str; 3] = [
    "Everyone gets the same level on a board of their own. Swap neighbours to line up three or more.",
    "Longer lines and corners leave special pieces that clear far more.",
    "The first to meet the goals wins. If nobody does, the closest does.",
];

#[wasm_bindgen]
pub fn start() {
    ui::mount(|path| match path {
        ["lobby", code] => html! {
            <RoomPage
                code={code.to_string()}
                game={Game::Match3}
                board={|live| html! { <Race {live} /> }}
                guide={rules(RULES)}
            />
        },
        _ => html! { <NotFound /> },
    });
}
