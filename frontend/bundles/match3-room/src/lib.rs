//! What an invite to a match-3 race loads. The server plays every move, so the engine is not in it.

mod race;
mod standings;

use protocol::Game;
use room_page::RoomPage;
use ui::widgets::NotFound;
use wasm_bindgen::prelude::wasm_bindgen;
use yew::html;

use crate::race::Race;

#[wasm_bindgen]
pub fn start() {
    ui::mount(|path| match path {
        ["lobby", code] => html! {
            <RoomPage code={code.to_string()} game={Game::Match3} board={|live| html! { <Race {live} /> }} />
        },
        _ => html! { <NotFound /> },
    });
}
