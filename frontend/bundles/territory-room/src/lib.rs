//! What an invite to a game of Territory loads.

mod duel;

use protocol::Game;
use room_page::RoomPage;
use ui::widgets::NotFound;
use wasm_bindgen::prelude::wasm_bindgen;
use yew::html;

use crate::duel::Duel;

#[wasm_bindgen]
pub fn start() {
    ui::mount(|path| match path {
        ["lobby", code] => html! {
            <RoomPage
                code={code.to_string()}
                game={Game::Territory}
                board={|live| html! { <Duel {live} /> }}
                guide={territory_board::guide()}
            />
        },
        _ => html! { <NotFound /> },
    });
}
