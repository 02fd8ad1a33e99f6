//! What an invite to a Sudoku race loads. Its size is under test: add nothing that a racer does not need.

use protocol::Game;
use room_page::RoomPage;
use sudoku_board::SudokuBoard;
use ui::widgets::NotFound;
use wasm_bindgen::prelude::wasm_bindgen;
use yew::html;

#[wasm_bindgen]
pub fn start() {
    ui::mount(|path| match path {
        ["lobby", code] => html! {
            <RoomPage code={code.to_string()} game={Game::Sudoku} board={|live| html! { <SudokuBoard {live} /> }} />
        },
        _ => html! { <NotFound /> },
    });
}
