//! What an invite to a Sudoku race loads. Its size is under test: add nothing that a racer does not need.

use protocol::Game;
use room_page::{RoomPage, rules};
use sudoku_board::SudokuBoard;
use ui::widgets::NotFound;
use wasm_bindgen::prelude::wasm_bindgen;
use yew::html;

const RULES: [&str; 3] = [
    "Everyone gets the same puzzle on a grid of their own. Each row, column and box takes 1 to 9 once.",
    "A right digit stays. A wrong one is a mistake, and one too many puts you out.",
    "The first full grid wins. If time runs out, the most right cells do.",
];

#[wasm_bindgen]
pub fn start() {
    ui::mount(|path| match path {
        ["lobby", code] => html! {
            <RoomPage
                code={code.to_string()}
                game={Game::Sudoku}
                board={|live| html! { <SudokuBoard {live} /> }}
                guide={rules(RULES)}
            />
        },
        _ => html! { <NotFound /> },
    });
}
