//! Sudoku outside a room: practice with hints, the daily puzzle, brought puzzles and replays.

mod daily;
mod hints;
mod import;
mod play;
mod practice;
mod replay;

use protocol::Game;
use replay_page::ReplayPage;
use ui::widgets::NotFound;
use wasm_bindgen::prelude::wasm_bindgen;
use yew::html;

#[wasm_bindgen]
pub fn start() {
    ui::mount(|path| match path {
        ["sudoku"] => html! { <practice::Practice /> },
        ["sudoku", id] => html! { <play::SoloPage match_id={id.to_string()} /> },
        ["daily"] => html! { <daily::DailyPage /> },
        ["import"] => html! { <import::Import /> },
        ["replay", id] => {
            html! { <ReplayPage match_id={id.to_string()} game={Game::Sudoku} stage={replay::stage} /> }
        }
        _ => html! { <NotFound /> },
    });
}
